import type { JSX } from "preact";
import { Badge } from "../../../../sdk/board/players.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { hasAllies } from "../../rules/teams.ts";
import type { Props } from "../types.ts";

/** Heads a seat's row in a table of scores. In a match with teams, it also names the seat's team. */
export function SeatName({ board, seat }: { board: Props; seat: number }): JSX.Element {
  const { view } = board.transition;
  return (
    <th scope="row">
      <Badge seat={seat} /> <bdi>{board.players[seat]?.label}</bdi>{" "}
      {hasAllies(view) && (
        <small>{board.say("board.team", { team: at(view.teams, seat) + 1 })}</small>
      )}
    </th>
  );
}
