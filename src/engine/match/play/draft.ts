import type { Bot, GameTypes, Result } from "../../../sdk/game/contract.ts";
import { clone } from "../../../sdk/game/json.ts";
import { Random } from "../../../sdk/game/random.ts";
import { problem } from "../../problems.ts";
import type { Match, MatchState, Play } from "../state.ts";
import { consult } from "./bots.ts";

/** The game of a match that has started and not ended. */
export function runningPlay({ state }: Match): Play {
  if (!state.play) throw problem("not_started");
  if (state.status === "over") throw problem("match_over");
  return state.play;
}

export function concluded({ game, level, state }: Match, outcome: Result): MatchState {
  const result = game.together?.(level) ? { ...outcome, together: true } : outcome;
  return { ...state, status: "over", pausedBy: null, result, undo: null, minds: {} };
}

/** A private copy of the game for the rules to change. Dropping it undoes a refusal or a throw. */
export class Draft {
  readonly state: unknown;
  readonly level: unknown;
  readonly random: Random;
  readonly meter = { work: 0 };
  readonly #match: Match;
  readonly #play: Play;
  #minds: MatchState["minds"];

  constructor(match: Match) {
    this.#match = match;
    this.#play = runningPlay(match);
    this.#minds = match.state.minds;
    this.state = clone(this.#play.state);
    this.level = match.level;
    this.random = new Random(this.#play.random);
  }

  get rolled(): boolean {
    return this.random.state.some((word, index) => word !== this.#play.random[index]);
  }

  consult(bot: Bot<GameTypes>, seat: number): unknown[] {
    const { game, header } = this.#match;
    const kept = this.#minds[seat];
    const botState = {
      random: kept ? new Random(kept.random) : Random.seeded(header.seed, "bot", seat),
      memory: clone(kept?.memory ?? null),
    };
    const commands = consult(game, bot, this, seat, botState);
    this.#minds = {
      ...this.#minds,
      [seat]: { random: botState.random.state, memory: botState.memory },
    };
    return commands;
  }

  /** The match with this draft as its game. Nothing before it can be undone. */
  finish(): MatchState {
    const play = { ...this.#play, state: this.state, random: this.random.state };
    const state = { ...this.#match.state, play, minds: this.#minds, undo: null };
    const result = this.#match.game.result(this.state);
    return result ? concluded({ ...this.#match, state }, result) : state;
  }
}
