// Fills in what most of Worms' puzzles have in common.
import { hintCount, type Puzzle, sentence } from "../../../sdk/game/puzzles.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { action, type Statement, snippet } from "../../../sdk/game/snippets.ts";
import { WormPlay } from "./play.ts";
import { messages } from "./text/en.ts";
import type { Layout, World, WormPuzzleTypes } from "./world.ts";

type WormPuzzle = Puzzle<WormPuzzleTypes>;

interface Draft
  extends Pick<WormPuzzle, "id" | "unit" | "words" | "bonuses">,
    Partial<Pick<WormPuzzle, "style" | "starter" | "example" | "limit">>,
    Partial<Pick<World, "goal" | "weapon" | "shots">> {
  /** This is the only world, or it generates several. */
  layouts: Layout | ((random: Random) => Layout[]);
}

export const [move, jump, eat, fire] = [
  action("move"),
  action("jump"),
  action("eat"),
  action("fire"),
];

export function turn(angle: Parameters<typeof action>[1]): Statement {
  return action("turn", angle);
}

export function puzzleOf({
  goal = "targets",
  weapon = "rifle",
  shots = 0,
  layouts,
  ...draft
}: Draft): WormPuzzle {
  const isGenerated = typeof layouts === "function";
  return {
    game: "worms",
    style: "top",
    starter: snippet(),
    limit: 200,
    hints: hintCount(messages, draft.id),
    ...draft,
    goal: sentence(`goal.${goal}`, { count: shots }),
    isGenerated,
    worlds: (random) =>
      (isGenerated ? layouts(random) : [layouts]).map((layout) => ({
        ...layout,
        goal,
        weapon,
        shots,
      })),
    start: (world, random, meter) => new WormPlay(world, random, meter),
  };
}
