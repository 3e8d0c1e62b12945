// A bot for any turn-based game that can guess a state from a view. It runs a Monte Carlo tree search.
// Each playout starts from a new guess, and what is learnt is kept by seat and view, so neither the bot nor
// the rivals that it imagines act on anything that they could not see.
import type { Bot, BotInput, Game, GameTypes } from "../../../sdk/game/contract.ts";
import { at, clone } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { seated } from "../../../sdk/game/viewers.ts";

/** A playout is judged by its standing after this many commands. */
const LONGEST_PLAYOUT = 200;
/** A command counts as one step for each this many legal ones, because listing them takes the time. */
const LEGAL_PER_STEP = 10;
/** A higher figure spends more playouts on commands that have looked worse so far. */
const EXPLORATION = 0.5;

/** This is what is known of one command in one situation. */
interface Branch {
  visits: number;
  reward: number;
}

type Guess = NonNullable<Game["guess"]>;

/** Returns the share of its rivals that a seat has beaten, with half for a tie. */
function rewardOf(ranks: number[], seat: number, isTogether: boolean): number {
  const own = at(ranks, seat);
  if (isTogether || ranks.length === 1) return Number(own === 1);
  const beaten = ranks.reduce((sum, rank) => sum + (rank > own ? 1 : rank === own ? 0.5 : 0), -0.5);
  return beaten / (ranks.length - 1);
}

/** Square roots take the place of the usual logarithm, whose last digits differ between browsers. */
function mostPromising(branches: Branch[]): number {
  const total = Math.sqrt(branches.reduce((sum, { visits }) => sum + visits, 0));
  const promise = ({ visits, reward }: Branch): number =>
    reward / visits + EXPLORATION * Math.sqrt(total / visits);
  return leastBy(branches.keys(), (index) => -promise(at(branches, index))) ?? 0;
}

class Search {
  /** The key is a seat and its view. The branches are in the order of `legal`. */
  readonly #situations = new Map<string, Branch[]>();
  readonly #game: Game;
  readonly #input: BotInput<GameTypes>;

  constructor(game: Game, input: BotInput<GameTypes>) {
    [this.#game, this.#input] = [game, input];
  }

  /** Returns the index of the legal command that was tried most often. */
  get best(): number {
    const { seat, view } = this.#input;
    const branches = this.#situations.get(JSON.stringify([seat, view])) ?? [];
    const worth = ({ visits, reward }: Branch): number => visits + reward / (visits + 1);
    return leastBy(branches.keys(), (index) => -worth(at(branches, index))) ?? 0;
  }

  /** Plays the state on, by the tree and then at random. Returns how many steps that took. */
  playOut(state: unknown): number {
    const game = this.#game;
    const { level, random } = this.#input;
    const taken: [seat: number, Branch][] = [];
    let isInTree = true;
    let seat: number | undefined = this.#input.seat;
    let [commands, steps] = [0, 0];
    for (; seat !== undefined && commands < LONGEST_PLAYOUT; [seat] = game.awaiting(state)) {
      const view = commands++ === 0 ? this.#input.view : game.view(state, seated(seat), level);
      const legal = game.legal(view, level);
      steps += Math.max(1, legal.length / LEGAL_PER_STEP);
      if (legal.length === 0) break;
      let index = random.int(0, legal.length - 1);
      if (isInTree) {
        const branches = this.#branchesOf(JSON.stringify([seat, view]), legal.length);
        const untried = [...branches.keys()].filter((one) => at(branches, one).visits === 0);
        isInTree = untried.length === 0;
        index = isInTree ? mostPromising(branches) : random.pick(untried);
        taken.push([seat, at(branches, index)]);
      }
      game.apply(state, seat, clone(legal[index]), { level, random });
    }
    const ranks = game.result(state)?.ranks ?? game.standing(state, level);
    for (const [mover, branch] of taken) {
      branch.visits++;
      branch.reward += rewardOf(ranks, mover, game.together?.(level) ?? false);
    }
    return steps;
  }

  #branchesOf(situation: string, count: number): Branch[] {
    const branches =
      this.#situations.get(situation) ??
      Array.from({ length: count }, () => ({ visits: 0, reward: 0 }));
    this.#situations.set(situation, branches);
    return branches;
  }
}

/** The bot takes about this many steps for each decision. */
export function searchBot(game: Game, guess: Guess, steps: number): Bot<GameTypes> {
  return {
    decide(input) {
      const { seat, view, level, random } = input;
      const legal = game.legal(view, level);
      if (legal.length < 2) return { commands: clone(legal) };
      const search = new Search(game, input);
      for (let left = steps; left > 0; )
        left -= search.playOut(guess(view, seat, { level, random }));
      return { commands: [clone(legal[search.best])] };
    },
  };
}
