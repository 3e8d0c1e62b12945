import type { JSX } from "preact";
import type { MatchReply } from "../../../../engine/api/types.ts";
import type { BoardModule, BoardProps } from "../../../../sdk/board/contract.ts";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import type { Result } from "../../../../sdk/game/contract.ts";
import { rematch } from "../../../base/api/matches.ts";
import { describeResult } from "../describe-result.ts";
import type { Session } from "../session.ts";
import { Ranking, ResultScene } from "./ResultScene.tsx";
import "./result.css";

interface Props {
  session: Session;
  match: MatchReply;
  result: Result;
  board: BoardModule;
  props: BoardProps;
  onClose(): void;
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
  const viewer = session.keys.local ? null : seat;
  const [title, outcome] = describeResult(result, players, viewer);
  const { classPath } = session.keys;
  const again = (): void => run(() => rematch(match));
  return (
    <Dialog title={title} class={`result ${outcome}`} onClose={onClose}>
      <ResultScene ranks={result.ranks} players={players} viewer={viewer} outcome={outcome} />
      <p class="centred">{unchecked(say)(`reason.${result.reason}`)}</p>
      <div class="row wrap result-actions">
        {classPath ? (
          <a class="button primary big" href={classPath}>
            {t("site.toClass")}
          </a>
        ) : (
          (board.nextAction?.(props) ??
          (session.token && (
            <button type="button" class="primary big" aria-busy={busy} onClick={again}>
              {t(match.rematch ? "result.accept" : "result.rematch")}
            </button>
          )))
        )}
        <button type="button" class="grow" onClick={onClose}>
          {t("result.board")}
        </button>
      </div>
      <Ranking ranks={result.ranks} players={players} />
      {board.Summary && <board.Summary {...props} />}
      <footer class="row">
        <a class="button plain" href="/">
          {t("site.home")}
        </a>
        <a class="button plain" href={`/m/${match.id}/replay`}>
          {t("match.replay")}
        </a>
        <a class="button plain" href="/credits">
          {t("site.credits")}
        </a>
      </footer>
    </Dialog>
  );
}
