import type { Player } from "../../../sdk/board/players.tsx";
import { t } from "../../../sdk/board/text/catalogue.ts";
import type { Result } from "../../../sdk/game/contract.ts";
import type { Outcome } from "../../base/storage/record.ts";

export type { Outcome };

/** Says how a match ended for the viewer in `seat`. For a spectator, anybody's win is a win. */
export function describeResult(
  { ranks, reason, together }: Result,
  players: Player[],
  seat: number | null,
): [title: string, outcome: Outcome] {
  if (reason === "declined") return [t("result.declined"), "draw"];
  const winners = players.filter((_, index) => ranks[index] === 1);
  const [first] = winners;
  if (seat !== null && ranks[seat] !== 1) return [t("result.lost"), "loss"];
  if (!first) return [t("status.over"), "loss"];
  if (together) return [t(seat === null ? "status.over" : "result.won"), "win"];
  if (winners.some(({ team }) => team !== first.team)) return [t("result.draw"), "draw"];
  if (seat !== null) return [t("result.won"), "win"];
  return [
    winners.length > 1
      ? t("result.team", { team: first.team + 1 })
      : t("result.winner", { name: first.label }),
    "win",
  ];
}
