import { LocalMatch, type LocalSeat } from "../engine/local-match.ts";
import { botsOf } from "../engine/match/runner/bots.ts";
import { checkProgram } from "../engine/match/runner/programs.ts";
import { checkSetup } from "../engine/match/seats/lobby.ts";
import { languageOfFile } from "../programs/file-names.ts";
import type { Game, GameTypes } from "../sdk/game/contract.ts";
import { at, own } from "../sdk/game/json.ts";

export type Contender = LocalSeat<GameTypes>;

export interface Simulation {
  games: number;
  /** For each contender, how many matches it alone won. */
  wins: number[];
  /** For each seat, how many matches it alone won, whichever contender had it. */
  winsBySeat: number[];
  /** How many matches had a shared first place, or were won by the game. */
  draws: number;
  /** How many matches were decided before the limit on their length. */
  eliminations: number;
  /** The length is in rounds or ticks. */
  medianLength: number;
  msPerGame: number;
}

/** `word` is a bot's difficulty, or else the path of a program, which `read` reads. */
export function contender(
  game: Game,
  word: string,
  read: (path: string) => string | null,
): Contender {
  const bots = botsOf(game);
  const bot = own(bots, word);
  if (bot) return { bot };
  const program = read(word);
  if (program === null) {
    const levels = Object.keys(bots).join(", ");
    throw new Error(`${word} is no bot of ${game.id} (${levels}) and no file.`);
  }
  const language = languageOfFile(word);
  checkProgram(game, { source: program, language });
  return { program, language };
}

/** Plays `games` matches. After each, the contenders move on by one seat. */
export function simulate(
  game: Game,
  contenders: Contender[],
  { games, seed, options }: { games: number; seed: string; options: unknown },
  onMatch: (finished: LocalMatch) => void = () => {},
): Simulation {
  const count = contenders.length;
  checkSetup(game, options, count);
  const wins = contenders.map(() => 0);
  const winsBySeat = contenders.map(() => 0);
  const lengths: number[] = [];
  let draws = 0;
  let eliminations = 0;
  const started = performance.now();

  for (let match = 0; match < games; match++) {
    const order = contenders.map((_, seat) => (seat + match) % count);
    const local = new LocalMatch(
      game,
      options,
      order.map((index) => at(contenders, index)),
      `${seed}:${match}`,
    );
    const { ranks, reason } = local.playOut();
    const [winner, ...others] = [...order.keys()].filter((seat) => ranks[seat] === 1);
    if (winner === undefined || others.length > 0) draws++;
    else {
      wins[at(order, winner)] = at(wins, at(order, winner)) + 1;
      winsBySeat[winner] = at(winsBySeat, winner) + 1;
    }
    if (reason !== "limit") eliminations++;
    lengths.push(game.length(local.state));
    onMatch(local);
  }

  lengths.sort((a, b) => a - b);
  const medianLength = (at(lengths, (games - 1) >> 1) + at(lengths, games >> 1)) / 2;
  const msPerGame = Math.round(((performance.now() - started) / games) * 10) / 10;
  return { games, wins, winsBySeat, draws, eliminations, medianLength, msPerGame };
}
