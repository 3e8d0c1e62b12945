// Fills in what most of Beast Arena's puzzles have in common.
import {
  hintCount,
  type Puzzle,
  type Sentence,
  sentence,
  type Unit,
} from "../../../sdk/game/puzzles.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { action, type Statement, snippet } from "../../../sdk/game/snippets.ts";
import { BeastPlay } from "./play.ts";
import { messages } from "./text/en.ts";
import type { BeastPuzzleTypes, Goal, Layout } from "./world.ts";

export type BeastPuzzle = Puzzle<BeastPuzzleTypes>;

export const FLAG: Goal = { flag: true };
export const FOOD: Goal = { food: true };
export const FOOD_THEN_FLAG: Goal = { food: true, flag: true };

type Optional = "style" | "words" | "starter" | "example" | "limit";

export interface Draft
  extends Pick<BeastPuzzle, "id" | "bonuses">,
    Partial<Pick<BeastPuzzle, Optional>> {
  goal: Goal;
  /** This is the only world, or it generates several. */
  layouts: Layout | ((random: Random) => Layout[]);
}

export function go(index: Parameters<typeof action>[1]): Statement {
  return action("go", index);
}

function goalSentence(goal: Goal): Sentence {
  if ("rounds" in goal) return sentence("goal.rounds", { count: goal.rounds });
  if ("energy" in goal) return sentence("goal.energy", { count: goal.energy });
  return sentence(goal.food ? (goal.flag ? "goal.food_then_flag" : "goal.food") : "goal.flag");
}

export function puzzleOf(unit: Unit, { goal, layouts, ...draft }: Draft): BeastPuzzle {
  const isGenerated = typeof layouts === "function";
  return {
    game: "beasts",
    unit,
    style: "top",
    words: ["go"],
    starter: snippet(),
    limit: "rounds" in goal ? goal.rounds : 150,
    hints: hintCount(messages, draft.id),
    ...draft,
    goal: goalSentence(goal),
    isGenerated,
    worlds: (random) =>
      (isGenerated ? layouts(random) : [layouts]).map((layout) => ({ ...layout, goal })),
    start: (world, random) => new BeastPlay(world, random),
  };
}
