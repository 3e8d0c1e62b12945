import type { JSX } from "preact";
import { Action } from "../../../../sdk/board/panels/Action.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { castleCommands } from "../../rules/commands/legal.ts";
import { castlesOf, supportedCount } from "../../rules/holdings.ts";
import { CASTLE_ART } from "../art.ts";
import type { Props, TextKey } from "../types.ts";
import { Art } from "./CommandTile.tsx";

/**
 * Lists the seat's castles, starting with those that can do something. A tap selects the castle.
 */
export function Castles({
  board: {
    transition: { view },
    say,
    seat,
  },
  onPick,
}: {
  board: Props;
  onPick(cell: number): void;
}): JSX.Element {
  const castles = castlesOf(view, seat ?? -1).map(([cell, castle]) => {
    const types = castleCommands(view, cell).map(({ type }) => type);
    const status: TextKey | null = types.includes("upgrade")
      ? "board.canGrow"
      : types.includes("recruit")
        ? "board.canRecruit"
        : null;
    return { cell, status, ...castle };
  });
  return (
    <div class="actions">
      {castles
        .sort((a, b) => Number(a.status === null) - Number(b.status === null))
        .map(({ cell, status, level: tier, points = 0, capital }) => {
          const { name, income, soldiers: room } = at(view.figures.castles, tier);
          const needed = view.figures.castles[tier + 1]?.points ?? 0;
          const note =
            points < needed
              ? say("board.growth", { points, needed })
              : say("board.castleFigures", { income, soldiers: supportedCount(view, cell), room });
          return (
            <Action
              key={cell}
              label={say(capital ? "board.capital" : `castle.${name}`)}
              note={status ? say(status) : note}
              picture={<Art svg={CASTLE_ART[tier]} owner={seat} />}
              onClick={() => onPick(cell)}
            />
          );
        })}
    </div>
  );
}
