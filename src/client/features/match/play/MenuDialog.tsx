import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { Confirm, type Question } from "../../../../sdk/board/ui/Confirm.tsx";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { Check } from "../../../../sdk/board/ui/fields.tsx";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import type { LoadedGame } from "../../../base/api/site.ts";
import { nameOf } from "../../../base/games/seats.ts";
import { isOffline } from "../../../base/offline/ids.ts";
import { exitOf } from "../../../base/storage/match-keys.ts";
import { matchMessages } from "../../../base/text/en/match.ts";
import { ShareLink } from "../../../base/ui/ShareLink.tsx";
import { RecoveryCode } from "../../profile/PersonalLink.tsx";
import { ConnectProgram } from "../ConnectProgram.tsx";
import { isClosed } from "../daily/closed.ts";
import { Notices } from "../Notices.tsx";
import type { Session } from "../session.ts";
import { awaitedNames, hasResigned, ReminderDialog } from "./Reminder.tsx";

addText(matchMessages);

interface Props {
  session: Session;
  game: LoadedGame;
  match: MatchReply;
  onChat(): void;
  onClose(): void;
}

type Entry = Omit<Question, "sure"> & { sure?: string };

/** Returns the entries that hand the seat to a bot and, on a shared device, give the others their seats back. */
function standInEntries({ session, game: { info }, match, onClose }: Props): Entry[] {
  const { local = {}, classPath, club } = session.keys;
  const switchStandIn =
    (on: boolean, token = session.token) =>
    () =>
      session.call("POST /api/matches/{id}/stand-in", { token, body: { on } }).then(onClose);
  const people = [...match.seats.entries()].filter(
    ([, { kind, resigned }]) => kind === "human" && !resigned,
  );
  // The device is never passed to a seat that a bot plays, so whoever holds it must be able to give that seat back.
  const entries: Entry[] = people
    .filter(([seat, { standIn }]) => standIn && local[seat] && seat !== match.seat)
    .map(([seat, player]) => ({
      label: t("standIn.stopFor", { name: nameOf(player) }),
      act: switchStandIn(false, local[seat]),
    }));
  // If the last person handed their seat over too, the bots would play the match to its end at once.
  const playing = people.filter(([, { standIn }]) => !standIn).map(([seat]) => seat);
  const hasFairBot = info.bots.length > info.botsSeeingAll.length;
  if (!classPath && !club && hasFairBot && playing.length > 1 && playing.includes(match.seat ?? -1))
    entries.push({
      label: t("standIn.start"),
      sure: t("standIn.start.sure"),
      act: switchStandIn(true),
    });
  return entries;
}

/** Returns the entries for the actions that this device may take in the match. */
function entriesFor(props: Props, onReissued: (link: Reissued) => void): Entry[] {
  const { session, game, match, onClose } = props;
  const { info } = game;
  if (match.status === "over") return [];
  const hosting = session.keys.hostToken !== undefined;
  const thenClose = (act: () => Promise<unknown>) => () => act().then(onClose);
  const entries = standInEntries(props);
  const isPlayer = match.seat !== null && !hasResigned(match);
  if (match.status === "playing" && (info.realTime || match.deadline)) {
    if (session.canPause(match))
      entries.push({
        label: t("menu.pause"),
        act: thenClose(() => session.callAsHost("POST /api/matches/{id}/pause")),
      });
    else if (isPlayer && !session.keys.classPath)
      entries.push({
        label: t("menu.askPause"),
        act: thenClose(() => session.call("POST /api/matches/{id}/pause/ask")),
      });
  }
  if (hosting && info.realTime && info.programs)
    entries.push({
      label: t("menu.runToEnd"),
      act: thenClose(() => session.callAsHost("POST /api/matches/{id}/hurry")),
    });
  for (const [seat, player] of match.seats.entries()) {
    const name = nameOf(player);
    if (
      !hosting ||
      session.keys.local ||
      session.keys.classPath ||
      player.kind !== "human" ||
      !name ||
      seat === match.seat
    )
      continue;
    entries.push({
      label: t("menu.reissue", { name }),
      sure: t("menu.reissue.sure", { name }),
      act: async () => {
        const { token } = await session.callAsHost("POST /api/matches/{id}/seats/{seat}/reissue", {
          params: { seat },
        });
        onReissued({ name, token });
      },
    });
  }
  // Ending a mission early would name its player the winner, and yet earn no star.
  if (hosting && !match.mission)
    entries.push({
      label: t("menu.end"),
      sure: t("menu.end.sure"),
      act: thenClose(() => session.callAsHost("POST /api/matches/{id}/end")),
    });
  if (isPlayer) {
    entries.push({
      label: t("menu.resign"),
      sure: t("menu.resign.sure"),
      act: thenClose(() => session.call("POST /api/matches/{id}/resign")),
    });
  }
  return entries;
}

interface Reissued {
  name: string;
  token: string;
}

export default function MenuDialog(props: Props): JSX.Element {
  const { session, game, match, onChat, onClose } = props;
  const [question, setQuestion] = useState<Question | null>(null);
  const [reissued, setReissued] = useState<Reissued | null>(null);
  const [reminding, setReminding] = useState(false);
  const [run] = useTask(game.say);
  const { realTime } = game.info;
  const hasOtherPeople =
    match.seats.filter(({ kind }) => kind === "human").length > 1 &&
    !session.keys.local &&
    !session.keys.classPath;
  const byTurns =
    !realTime && match.seat !== null && match.status !== "over" && !session.keys.local;
  const exit = exitOf(session.keys);
  const awaited = awaitedNames(match);
  // If the match ends while the menu is open, the menu makes way for the result.
  const isOver = match.status === "over";
  const openedAfterEnd = useRef(isOver);
  useEffect(() => {
    if (isOver && !openedAfterEnd.current) onClose();
  }, [isOver]);

  if (reissued) {
    const label = t("menu.reissue", { name: reissued.name });
    return (
      <Dialog key="reissued" title={label} onClose={onClose}>
        <p>{t("menu.reissued", { name: reissued.name })}</p>
        <ShareLink path={`/m/${match.id}#seat=${reissued.token}`} label={label} qr />
      </Dialog>
    );
  }
  if (question) return <Confirm question={question} onClose={() => setQuestion(null)} />;
  if (reminding) return <ReminderDialog match={match} game={game.say("title")} onClose={onClose} />;
  return (
    <Dialog title={t("match.menu")} onClose={onClose}>
      <Notices match={match} />
      <div class="tiles">
        <a class="button" href={exit.href}>
          {exit.label}
        </a>
        {hasOtherPeople && match.chat && match.seat !== null && (
          <button type="button" onClick={onChat}>
            {t("match.chat")}
          </button>
        )}
        {byTurns && hasOtherPeople && !hasResigned(match) && (
          <button type="button" onClick={() => setReminding(true)}>
            {awaited ? t("remind.button", { name: awaited }) : t("alerts.title")}
          </button>
        )}
        {byTurns && (
          <a class="button" href={`/m/${match.id}/replay?sinceTurn`}>
            {t("match.sinceTurn")}
          </a>
        )}
        {!isClosed(match) && (
          <a class="button" href={`/m/${match.id}/replay`}>
            {t("match.replay")}
          </a>
        )}
        {entriesFor(props, setReissued).map(({ label, sure, act }, index) => (
          <button
            key={index}
            type="button"
            onClick={() => (sure ? setQuestion({ label, sure, act }) : run(act))}
          >
            {label}
          </button>
        ))}
      </div>
      {hasOtherPeople && session.keys.hostToken && (
        <Check
          label={t("menu.chat")}
          value={match.chat !== null}
          onChange={(on) =>
            run(() => session.callAsHost("POST /api/matches/{id}/chat/switch", { body: { on } }))
          }
        />
      )}
      {isOffline(match.id) ? (
        <p class="quiet">{t("menu.offline")}</p>
      ) : (
        <>
          {!isClosed(match) && (
            <>
              <ConnectProgram session={session} game={game} match={match} />
              <h3>{t("menu.watchLink")}</h3>
              <ShareLink path={`/m/${match.id}`} label={t("menu.watchLink")} />
            </>
          )}
          {session.keys.followed && <RecoveryCode />}
          <p class="quiet">
            {t(`link.${session.connection.status.value}`)}. {t("menu.kept")}{" "}
            {realTime && t("menu.replayKept")}
          </p>
        </>
      )}
    </Dialog>
  );
}
