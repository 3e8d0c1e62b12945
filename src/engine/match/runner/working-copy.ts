import { runtimeFor } from "../../../programs/runtimes.ts";
import type {
  Bot,
  Change,
  Game,
  GameTypes,
  Rejection,
  Result,
} from "../../../sdk/game/contract.ts";
import { at, clone, cloneExcept } from "../../../sdk/game/json.ts";
import { type Meter, NO_PROGRAMS, type SeatPrograms } from "../../../sdk/game/programs.ts";
import { Random } from "../../../sdk/game/random.ts";
import { seated } from "../../../sdk/game/viewers.ts";
import { problem } from "../../problems.ts";
import type { Match, MatchState, Play } from "../state.ts";
import { ProgramTurn } from "./program-turn.ts";
import { programmedPiece, withAssignment, withPrinted } from "./programs.ts";

/** Refuses a match that has not started, or that is over. */
export function runningPlay({ state }: Match): Play {
  if (!state.play) throw problem("not_started");
  if (state.status === "over") throw problem("match_over");
  return state.play;
}

/** The state of the match after it has ended with that result. */
export function concluded({ game, level, state }: Match, outcome: Result): MatchState {
  const result = game.together?.(level) ? { ...outcome, together: true } : outcome;
  return { ...state, status: "over", pausedBy: null, result, undo: {}, bots: {} };
}

/**
 * A copy of the game that the rules may change during one step, and the only place where the engine calls
 * them to do so. After a throw the working copy is dropped, so the match stays as it was.
 */
export class WorkingCopy {
  readonly state: unknown;
  readonly level: unknown;
  readonly random: Random;
  readonly meter: Meter = { work: 0 };
  readonly #match: Match;
  readonly #game: Game;
  readonly #play: Play;
  #bots: MatchState["bots"];
  #programs: MatchState["programs"];

  constructor(match: Match) {
    this.#match = match;
    this.#game = match.game;
    this.#play = runningPlay(match);
    this.#bots = match.state.bots;
    this.#programs = match.state.programs;
    this.state = this.#changeable(this.#play.state, match.game.constants);
    this.level = match.level;
    this.random = new Random(this.#play.random);
  }

  /** Undo covers only the game state, so it cannot take back a random draw or a change of program. */
  get isUndoable(): boolean {
    const hasRolled = this.random.state.some((word, index) => word !== this.#play.random[index]);
    return !hasRolled && this.#programs === this.#match.state.programs;
  }

  /** Carries out a command. A refusal changes nothing. */
  apply(seat: number, command: unknown): Rejection | Change<GameTypes> {
    const game = this.#game;
    const assignment = game.programs?.assignment(command);
    if (game.programs && assignment?.source) {
      const fault = runtimeFor(assignment.language).check(assignment.source, game.programs.words);
      if (fault) return fault;
    }
    // In a turn-based game, a seat whose program is active is not awaited in the first place.
    if (game.realTime && !assignment && this.#programmedPiece(seat) !== null)
      return { refused: "programmed" };
    const outcome = game.apply(this.state, seat, command, this);
    if ("refused" in outcome) return outcome;
    const { printed } = outcome;
    if (assignment) this.#changePrograms(seat, (own) => withAssignment(own, assignment));
    if (printed)
      this.#changePrograms(seat, (own) => withPrinted(own, printed.round, printed.lines));
    return outcome;
  }

  /** Shows a bot what it may see, and returns its commands. */
  askBot(bot: Bot<GameTypes>, seat: number): unknown[] {
    const kept = this.#bots[seat];
    const random = kept
      ? new Random(kept.random)
      : Random.seeded(this.#match.header.seed, "bot", seat);
    const { commands, memory = null } = bot.decide({
      seat,
      view: this.view(seat),
      level: this.level,
      random,
      memory: this.#changeable(kept?.memory ?? null),
      standsIn: this.#match.state.seats[seat]?.kind === "human",
      state: bot.seesAll ? this.state : null,
    });
    this.#bots = { ...this.#bots, [seat]: { random: random.state, memory } };
    return commands;
  }

  /**
   * Lets the program of the seat's active piece act, and returns the events. In a turn-based game without
   * words, use `askProgram` instead.
   */
  playProgram(seat: number): unknown[] {
    const turn = this.#programTurn(seat);
    if (!turn) return [];
    const { level, random, meter } = this;
    const events =
      this.#game.programs?.play(this.state, seat, {
        level,
        random,
        meter,
        run: (environment) => turn.play(environment),
      }) ?? this.#playCommands(seat, turn);
    this.#changePrograms(seat, () => turn.programs);
    return events;
  }

  /** Calls the seat's program once, and returns its commands. */
  askProgram(seat: number): unknown[] {
    const turn = this.#programTurn(seat);
    const commands = turn?.decide() ?? [];
    if (turn) this.#changePrograms(seat, () => turn.programs);
    return commands;
  }

  /** Tells the author that a command from `askProgram` was refused. */
  noteRefusal(seat: number, command: unknown, refusal: Rejection): void {
    const turn = this.#programTurn(seat);
    turn?.noteRefusal(command, refusal);
    if (turn) this.#changePrograms(seat, () => turn.programs);
  }

  /** What a bot sees in that seat. It has no programs, because a stand-in also plays the pieces that have one. */
  view(seat: number): unknown {
    return this.#game.view(this.state, seated(seat), this.level);
  }

  /** The state of the match with this working copy as its game. Its undo stacks are empty. */
  finish(): MatchState {
    const play = {
      stateVersion: this.#play.stateVersion,
      state: this.state,
      random: this.random.state,
    };
    const state = {
      ...this.#match.state,
      play,
      bots: this.#bots,
      programs: this.#programs,
      undo: {},
    };
    const result = this.#game.result(this.state);
    return result ? concluded({ ...this.#match, state }, result) : state;
  }

  #programTurn(seat: number): ProgramTurn | null {
    const piece = this.#programmedPiece(seat);
    if (piece === null) return null;
    const [programs, round] = [at(this.#programs, seat), this.#game.length(this.state)];
    const view = (): unknown => this.view(seat);
    return new ProgramTurn(this.#match, programs, seat, piece, this.meter, view, round);
  }

  /** In real time, a refused command does not hold up the ones after it. */
  #playCommands(seat: number, turn: ProgramTurn): unknown[] {
    return turn.decide().flatMap((command) => {
      const outcome = this.#game.apply(this.state, seat, command, this);
      if ("refused" in outcome) turn.noteRefusal(command, outcome);
      return "refused" in outcome ? [] : outcome.events;
    });
  }

  #changeable<T>(value: T, constants?: readonly string[]): T {
    if (this.#match.inPlace) return value;
    return constants ? cloneExcept(value, constants) : clone(value);
  }

  #programmedPiece(seat: number): number | null {
    return programmedPiece(this.#match, seat, this.state, this.#programs);
  }

  #changePrograms(seat: number, change: (own: SeatPrograms) => SeatPrograms): void {
    this.#programs = { ...this.#programs, [seat]: change(this.#programs[seat] ?? NO_PROGRAMS) };
  }
}
