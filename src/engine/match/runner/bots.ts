// Chooses a game's bot by its difficulty.
import type { Bot, Game, GameTypes } from "../../../sdk/game/contract.ts";
import { own } from "../../../sdk/game/json.ts";
import { problem } from "../../problems.ts";
import { searchBot } from "./search-bot.ts";

/** The search bots take this many steps for each decision. */
const SEARCH_STEPS = { easy: 150, hard: 12_000 };

function randomBot(game: Game): Bot<GameTypes> {
  return {
    perSlice: 16,
    decide({ view, level, random }) {
      const legal = game.legal(view, level);
      return { commands: legal.length > 0 ? [random.pick(legal)] : [] };
    },
  };
}

/** The game's bots by difficulty, with the weakest first. */
export function botsOf(game: Game): Record<string, Bot<GameTypes>> {
  const { bots, guess, realTime } = game;
  if (bots) return bots;
  if (!guess || realTime) return { easy: randomBot(game) };
  return {
    easy: searchBot(game, guess, SEARCH_STEPS.easy),
    hard: searchBot(game, guess, SEARCH_STEPS.hard),
  };
}

/** The difficulties of the bots that see only what a player in their seat would see. */
export function fairDifficulties(game: Game): string[] {
  return Object.entries(botsOf(game)).flatMap(([difficulty, { seesAll }]) =>
    seesAll ? [] : [difficulty],
  );
}

export function checkDifficulty(difficulty: string, offered: string[]): void {
  if (!offered.includes(difficulty))
    throw problem("unknown_bot", { level: difficulty, levels: offered.join(", ") });
}

/** Without a difficulty, or with one that a later release has removed, this is the strongest fair bot. */
export function botOf(game: Game, difficulty: string | null): Bot<GameTypes> {
  const bots = botsOf(game);
  return (
    own(bots, difficulty ?? "") ?? own(bots, fairDifficulties(game).at(-1) ?? "") ?? randomBot(game)
  );
}
