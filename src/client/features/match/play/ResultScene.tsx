import type { JSX } from "preact";
import { Badge, type Player } from "../../../../sdk/board/players.tsx";
import { MatchFigure } from "../../../../sdk/board/ui/MatchFigure.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { type Place, Podium } from "../../../base/ui/Podium.tsx";
import type { Outcome } from "../describe-result.ts";
import { Confetti } from "./Confetti.tsx";

const STEPS = 3;

interface Props {
  ranks: number[];
  players: Player[];
  viewer: number | null;
  outcome: Outcome;
}

function seatsByRank(ranks: number[]): number[] {
  return [...ranks.keys()].sort((a, b) => at(ranks, a) - at(ranks, b));
}

/** Shows the best players on a podium. The viewer always has a step, and so has the last of four. */
export function ResultScene({ ranks, players, viewer, outcome }: Props): JSX.Element {
  const placeOf = (seat: number): Place => ({
    seat,
    rank: at(ranks, seat),
    name: at(players, seat).label,
    bot: at(players, seat).kind === "bot",
    ...(outcome === "loss" && seat === viewer && { mood: "sad" }),
    ...(outcome === "draw" && ranks[seat] === 1 && { mood: "waving" }),
  });
  const shown = seatsByRank(ranks).filter(
    (seat, index) => index < STEPS || seat === viewer || ranks.length === STEPS + 1,
  );
  const won = outcome === "win";
  return (
    <div class="result-scene">
      {players.length > 1 ? (
        <Podium places={shown.map(placeOf)} />
      ) : (
        <MatchFigure seat={0} mood={won ? "cheering" : "sad"} lit={won} />
      )}
      {won && <Confetti />}
    </div>
  );
}

/** Lists all players, if the podium has no room for them all. */
export function Ranking({ ranks, players }: Pick<Props, "ranks" | "players">): JSX.Element | null {
  if (ranks.length <= STEPS + 1) return null;
  return (
    <ol class="seats ranking">
      {seatsByRank(ranks).map((seat) => (
        <li key={seat} class="row">
          <b>{ranks[seat]}</b>
          <Badge seat={seat} />
          <bdi>{players[seat]?.label}</bdi>
        </li>
      ))}
    </ol>
  );
}
