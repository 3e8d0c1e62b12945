import type { Bot, Game, GameTypes } from "../../../sdk/game/contract.ts";
import { own } from "../../../sdk/game/json.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { seated } from "../../../sdk/game/viewers.ts";

/** What a bot keeps between decisions. */
export interface BotState {
  random: Random;
  memory: unknown;
}

/** A game's bots by level, weakest first. */
export function botsOf(game: Game): Record<string, Bot<GameTypes>> {
  return game.bots ?? { easy: randomBot(game) };
}

function randomBot(game: Game): Bot<GameTypes> {
  return {
    perSlice: 16,
    decide({ view, level, random }) {
      const legal = game.legal(view, level);
      return { commands: legal.length > 0 ? [random.pick(legal)] : [] };
    },
  };
}

/** The bot of that level. For a person's seat, or a level that is gone, the best that plays fair. */
export function botOf(game: Game, level: string | null): Bot<GameTypes> {
  const bots = botsOf(game);
  return (
    own(bots, level ?? "") ??
    Object.values(bots)
      .filter(({ seesAll }) => !seesAll)
      .at(-1) ??
    randomBot(game)
  );
}

/** Whether a real-time bot decides on this tick. Seats take turns, to spread the work. */
export function isDue(bot: Bot<GameTypes>, seat: number, tick: number): boolean {
  return (tick + seat) % (bot.every ?? 1) === 0;
}

/** Shows a bot what it may see, and returns its commands. Updates `botState`. */
export function consult(
  game: Game,
  bot: Bot<GameTypes>,
  world: { state: unknown; level: unknown },
  seat: number,
  botState: BotState,
): unknown[] {
  const { state, level } = world;
  const decision = bot.decide({
    seat,
    view: game.view(state, seated(seat), level),
    level,
    random: botState.random,
    memory: botState.memory,
    state: bot.seesAll ? state : null,
  });
  botState.memory = decision.memory ?? null;
  return decision.commands;
}

/** The command that gives up a turn: the game's own, else the first legal one. */
export function passing(game: Game, state: unknown, level: unknown, seat: number): unknown {
  return game.pass ?? game.legal(game.view(state, seated(seat), level), level)[0];
}
