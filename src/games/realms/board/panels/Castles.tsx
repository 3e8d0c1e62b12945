import type { JSX } from "preact";
import { Action } from "../../../../sdk/board/panels/Action.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { castleCommands } from "../../rules/commands/legal.ts";
import { castlesOf, supportedCount } from "../../rules/holdings.ts";
import { CASTLE_ART } from "../art.ts";
import type { Props, TextKey } from "../types.ts";
import { Art } from "./Offer.tsx";

/** The seat's castles, those with something to do first. A tap goes there. */
export function Castles({
  board: {
    scene: { view },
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
    const news: TextKey | null = types.includes("upgrade")
      ? "board.canGrow"
      : types.includes("recruit")
        ? "board.canRecruit"
        : null;
    return { cell, news, ...castle };
  });
  return (
    <div class="actions">
      {castles
        .sort((a, b) => Number(a.news === null) - Number(b.news === null))
        .map(({ cell, news, level, points = 0, capital }) => {
          const { name, income, soldiers: room } = at(view.figures.castles, level);
          const needed = view.figures.castles[level + 1]?.points ?? 0;
          const note =
            points < needed
              ? say("board.growth", { points, needed })
              : say("board.castleFigures", { income, soldiers: supportedCount(view, cell), room });
          return (
            <Action
              key={cell}
              label={say(capital ? "board.capital" : `castle.${name}`)}
              note={news ? say(news) : note}
              picture={<Art svg={CASTLE_ART[level]} owner={seat} />}
              onClick={() => onPick(cell)}
            />
          );
        })}
    </div>
  );
}
