import flag from "art-url:emoji/chequered-flag";
import handshake from "art-url:emoji/handshake";
import trophy from "art-url:emoji/trophy";
import type { JSX } from "preact";
import type { MatchReply } from "../../../../engine/api/types.ts";
import type { BoardModule, BoardProps } from "../../../../sdk/board/contract.ts";
import { Badge, type Player } from "../../../../sdk/board/players.tsx";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import type { Result } from "../../../../sdk/game/contract.ts";
import { rematch } from "../../../base/api/matches.ts";
import type { Session } from "../session.ts";

interface Props {
  session: Session;
  match: MatchReply;
  result: Result;
  board: BoardModule;
  props: BoardProps;
  onClose(): void;
}

export function describeResult(
  { ranks, together }: Result,
  players: Player[],
  seat: number | null,
): [title: string, picture: string] {
  const winners = players.filter((_, index) => ranks[index] === 1);
  const [first] = winners;
  if (seat !== null && ranks[seat] !== 1) return [t("result.lost"), flag];
  if (!first) return [t("status.over"), flag];
  if (together) return [t(seat === null ? "status.over" : "result.won"), trophy];
  if (winners.some(({ team }) => team !== first.team)) return [t("result.draw"), handshake];
  if (seat !== null) return [t("result.won"), trophy];
  return [
    winners.length > 1
      ? t("result.team", { team: first.team + 1 })
      : t("result.winner", { name: first.label }),
    trophy,
  ];
}

export function Ranking({ ranks, players }: { ranks: number[]; players: Player[] }): JSX.Element {
  const order = [...players.keys()].sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
  return (
    <ol class="seats ranking">
      {order.map((seat) => (
        <li key={seat} class="row">
          <b>{ranks[seat]}</b>
          <Badge seat={seat} />
          <bdi>{players[seat]?.label}</bdi>
        </li>
      ))}
    </ol>
  );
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
  const [title, picture] = describeResult(result, players, session.keys.local ? null : seat);
  const { classPath } = session.keys;
  const again = (): void => run(() => rematch(match));
  return (
    <Dialog title={title} class="result" onClose={onClose}>
      <img class="result-picture" src={picture} alt="" />
      <p class="centred">{unchecked(say)(`reason.${result.reason}`)}</p>
      {players.length > 1 && <Ranking ranks={result.ranks} players={players} />}
      <div class="row wrap">
        {classPath ? (
          <a class="button primary grow" href={classPath}>
            {t("site.toClass")}
          </a>
        ) : (
          (board.nextAction?.(props) ??
          (session.token && (
            <button type="button" class="primary grow" aria-busy={busy} onClick={again}>
              {t(match.rematch ? "result.accept" : "result.rematch")}
            </button>
          )))
        )}
        <button type="button" class="grow" onClick={onClose}>
          {t("result.board")}
        </button>
      </div>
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
