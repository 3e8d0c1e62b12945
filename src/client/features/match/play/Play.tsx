import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../../../../sdk/board/contract.ts";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { useTask, useTitle } from "../../../../sdk/board/ui/hooks.ts";
import { IconButton } from "../../../../sdk/board/ui/Icon.tsx";
import { LazyPart } from "../../../../sdk/board/ui/LazyPart.tsx";
import { hasStandIn, playersOf } from "../../../base/games/seats.ts";
import { useTransitionEffects } from "../../../base/games/transition-effects.ts";
import { afterFirstPage } from "../../../base/ui/first-page.ts";
import { SoundSwitch } from "../../../base/ui/SoundSwitch.tsx";
import { ChatButton } from "../chat/ChatButton.tsx";
import type { ShownFrame } from "../playback.ts";
import type { MatchResources, Session } from "../session.ts";
import { useMatchEffects } from "./effects.ts";
import { isMyTurn, StatusBar, statusOf } from "./StatusBar.tsx";
import { UnsentNotice } from "./UnsentNotice.tsx";

interface Props {
  session: Session;
  resources: MatchResources;
  shown: ShownFrame;
}

const DIALOGS = {
  help: () => import("./HelpDialog.tsx"),
  menu: () => import("./MenuDialog.tsx"),
  chat: () => import("../chat/ChatDialog.tsx"),
  result: () => import("./ResultDialog.tsx"),
};

/** Shows a running or finished match: the status bar, the board and the dialogs over them. */
export function Play({ session, resources, shown }: Props): JSX.Element {
  const { match, transition } = shown;
  const { game, board, outbox } = resources;
  const { playback, connection } = session;
  const [open, setOpen] = useState<"help" | "menu" | "chat" | null>(null);
  const [resultSeen, setResultSeen] = useState(false);
  const [run] = useTask(game.say);
  const players = useMemo(() => playersOf(match.seats), [match.seats]);
  const latest = connection.reply.value ?? match;
  const backlog = playback.backlog.value;
  // The page around the board tells of this reply, so that it gives no outcome away.
  const announced =
    board.keepsSuspense && playback.moving.value && transition.duration > 0 ? shown.before : match;
  const watching =
    announced.status === "over" ||
    match.seat === null ||
    Boolean(match.seats[match.seat]?.resigned) ||
    hasStandIn(latest);
  const ended = outbox.pending.value.some(({ command }) => board.endsTurn?.(command));
  const playing = match.status === "playing" && !watching && !ended;

  // While an earlier turn of the player's is played back, it is not their turn. Others' moves during this turn hold nothing up.
  const isBehind = backlog > 1 && !playback.holdsThroughout(isMyTurn);
  const recapping = isMyTurn(announced) && isBehind;

  const props: BoardProps = {
    transition,
    level: match.level,
    options: match.options,
    seat: match.seat,
    players,
    result: match.result,
    canAct: playing && (game.info.realTime || (isMyTurn(match) && isMyTurn(latest) && !isBehind)),
    watching,
    unaided: Boolean(match.daily),
    pending: outbox.missingFrom(match.version),
    send: session.send,
    legal: session.legal,
    say: unchecked(game.say),
  };
  const status = recapping ? t("match.sinceTurn") : statusOf(announced, players, game.say("title"));
  useTitle(isMyTurn(latest) ? `${t("status.yourTurn")} · ${game.say("title")}` : game.say("title"));
  useTransitionEffects(board, props);
  useMatchEffects(match, session);
  // The dialogs and the home page's list of matches are preloaded, so that they also open offline.
  useEffect(() => {
    const loads = [...Object.values(DIALOGS), () => import("../list/MyMatches.tsx")];
    afterFirstPage(() => Promise.allSettled(loads.map((load) => load())));
  }, []);

  const close = (): void => setOpen(null);
  const undo = (): void =>
    run(() =>
      session.call("POST /api/matches/{id}/undo", {
        body: { basedOn: connection.reply.peek()?.version },
      }),
    );
  const resume = (): void => run(() => session.callAsHost("POST /api/matches/{id}/resume"));
  const prompts = (
    <LazyPart
      load={() => import("./Prompts.tsx")}
      session={session}
      match={latest}
      game={game.say("title")}
    />
  );
  return (
    <main class="match">
      <StatusBar
        match={announced}
        players={players}
        status={status}
        deadline={latest.deadline}
        connectionStatus={connection.status.value}
      >
        <div class="bar-tools">
          <ChatButton match={latest} isOpen={open === "chat"} onClick={() => setOpen("chat")} />
          {match.canUndo && <IconButton icon="undo" label={t("match.undo")} onClick={undo} />}
          <IconButton icon="help" label={t("match.help")} onClick={() => setOpen("help")} />
          <SoundSwitch />
        </div>
        <IconButton icon="menu" label={t("match.menu")} onClick={() => setOpen("menu")} />
      </StatusBar>
      {/* A spectator's prompt stays for the whole match, so it is placed above the map and does not cover it. */}
      {!session.token && <div class="spectator-bar">{prompts}</div>}
      {hasStandIn(latest) && <LazyPart load={() => import("./StandInBar.tsx")} session={session} />}
      {!game.info.programs && latest.seats[latest.seat ?? -1]?.programmed && (
        <LazyPart load={() => import("./ProgramBar.tsx")} session={session} game={game} />
      )}
      <board.Board {...props} />
      <div class={announced === match ? "floating" : "floating animating"}>
        <UnsentNotice session={session} outbox={outbox} />
        {session.token && prompts}
        {match.mission && !watching && (
          <LazyPart
            load={() => import("../campaign/Guide.tsx")}
            match={announced}
            resume={resume}
          />
        )}
        {backlog > (board.keepsSuspense ? 1 : 2) && (
          <button type="button" onClick={() => playback.skip()}>
            {t("match.skip")}
          </button>
        )}
        {match.status === "paused" && session.canResume(match) && (
          <button type="button" class="primary" onClick={resume}>
            {t("match.resume")}
          </button>
        )}
        {match.result && resultSeen && (
          <button type="button" class="primary" onClick={() => setResultSeen(false)}>
            {t("result.show")}
          </button>
        )}
      </div>
      {open === "help" && (
        <LazyPart
          load={DIALOGS.help}
          game={game}
          match={match}
          watching={watching}
          onClose={close}
        />
      )}
      {open === "menu" && (
        <LazyPart
          load={DIALOGS.menu}
          session={session}
          game={game}
          match={latest}
          onChat={() => setOpen("chat")}
          onClose={close}
        />
      )}
      {open === "chat" && (
        <LazyPart load={DIALOGS.chat} session={session} match={latest} onClose={close} />
      )}
      {match.result && !resultSeen && !playback.moving.value && (
        <LazyPart
          load={DIALOGS.result}
          session={session}
          match={match}
          result={match.result}
          board={board}
          props={props}
          onClose={() => setResultSeen(true)}
        />
      )}
    </main>
  );
}
