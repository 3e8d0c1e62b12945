import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchReply } from "../../../../engine/api/types.ts";
import type { BoardModule, BoardProps } from "../../../../sdk/board/contract.ts";
import { addText, t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import { LazyPart } from "../../../../sdk/board/ui/LazyPart.tsx";
import type { Result } from "../../../../sdk/game/contract.ts";
import { rematch } from "../../../base/api/matches.ts";
import { isOffline } from "../../../base/offline/ids.ts";
import { exitOf } from "../../../base/storage/match-keys.ts";
import { matchMessages } from "../../../base/text/en/match.ts";
import { share } from "../../../base/text/en/share.ts";
import { language } from "../../../base/text/language.ts";
import { isClosed } from "../daily/closed.ts";
import { describeResult } from "../describe-result.ts";
import type { Session } from "../session.ts";
import { Ranking, ResultScene } from "./ResultScene.tsx";
import "./result.css";

addText(matchMessages);
addText(share);

interface Props {
  session: Session;
  match: MatchReply;
  result: Result;
  board: BoardModule;
  props: BoardProps;
  onClose(): void;
}

/** Says why the match ended. A game's own sentence cannot name those who resigned or declined. */
function describeReason({ reason, declinedBy }: Result, { players, say }: BoardProps): string {
  const decliner = players[declinedBy ?? -1];
  if (decliner) return t("result.declinedBy", { name: decliner.label });
  const names = players.filter(({ resigned }) => resigned).map(({ label }) => label);
  if (reason !== "resigned" || names.length === 0) return unchecked(say)(`reason.${reason}`);
  return t("result.resigned", {
    names: new Intl.ListFormat(language).format(names),
  });
}

export default function ResultDialog({
  session,
  match,
  result,
  board,
  props,
  onClose,
}: Props): JSX.Element {
  const { players, seat, say } = props;
  const [run, busy] = useTask(say);
  const [isSharing, setSharing] = useState(false);
  const viewer = session.keys.local ? null : seat;
  const [title, outcome] = describeResult(result, players, viewer);
  const exit = exitOf(session.keys);
  const game = session.resources.peek()?.game;
  const hasRanks = result.reason !== "declined";
  const again = (): void => run(() => rematch(match));
  if (isSharing) {
    const [headline] = describeResult(result, players, null);
    return (
      <LazyPart
        load={() => import("./ShareResult.tsx")}
        result={{
          game: match.game,
          title: unchecked(say)("title"),
          headline,
          ranks: result.ranks,
          players,
        }}
        replayPath={isOffline(match.id) ? null : `/m/${match.id}/replay`}
        onClose={() => setSharing(false)}
      />
    );
  }
  return (
    <Dialog title={title} class={hasRanks ? `result ${outcome}` : undefined} onClose={onClose}>
      {hasRanks && (
        <ResultScene ranks={result.ranks} players={players} viewer={viewer} outcome={outcome} />
      )}
      <p class="centred">{describeReason(result, props)}</p>
      <div class="row wrap result-actions">
        {exit.href !== "/" ? (
          <a class="button primary big" href={exit.href}>
            {exit.label}
          </a>
        ) : match.daily && game && seat === 0 ? (
          <LazyPart load={() => import("../daily/DailyResult.tsx")} match={match} game={game} />
        ) : match.mission && seat === 0 ? (
          <LazyPart load={() => import("../campaign/MissionResult.tsx")} match={match} />
        ) : (
          session.token && (
            <button type="button" class="primary big" aria-busy={busy} onClick={again}>
              {t(match.rematch ? "result.accept" : "result.rematch")}
            </button>
          )
        )}
        {session.keys.club && (
          <a class="button grow" href={`${exit.href}#again=${match.id}`}>
            {t("result.rematch")}
          </a>
        )}
        <button type="button" class="grow" onClick={onClose}>
          {t("result.board")}
        </button>
        {hasRanks && !session.keys.classPath && !isClosed(match) && (
          <button type="button" class="grow" onClick={() => setSharing(true)}>
            {t("share.share")}
          </button>
        )}
      </div>
      <nav class="row wrap result-links">
        <a class="button plain" href="/">
          {t("site.home")}
        </a>
        {!isClosed(match) && (
          <a class="button plain" href={`/m/${match.id}/replay`}>
            {t("match.replay")}
          </a>
        )}
        <a class="button plain" href="/credits">
          {t("site.credits")}
        </a>
      </nav>
      {hasRanks && <Ranking ranks={result.ranks} players={players} />}
      {hasRanks && board.Summary && <board.Summary {...props} />}
    </Dialog>
  );
}
