// Runs one piece's program, and carries out what it returns. It collects the program's memory and output.

import { recordNote, recordRun } from "../../../programs/journal.ts";
import {
  FUEL_PER_CALCULATION,
  type RunResult,
  type SeatAccess,
} from "../../../programs/runtime.ts";
import { runtimeFor } from "../../../programs/runtimes.ts";
import { at } from "../../../sdk/game/json.ts";
import { clamp } from "../../../sdk/game/math.ts";
import type {
  Environment,
  Meter,
  Origin,
  Outcome,
  SeatPrograms,
} from "../../../sdk/game/programs.ts";
import { Random } from "../../../sdk/game/random.ts";
import type { Params } from "../../../sdk/game/text.ts";
import { RunError } from "../../../sdk/game/values.ts";
import type { Match } from "../state.ts";
import { wordsOf } from "./programs.ts";

/** `act` is called this often in one turn, and this many commands of one call are carried out. */
export const MOST_CALLS = 200;
const MOST_COMMANDS = 30;
const USUAL_FUEL = 3_000_000;
/** A match's programs share this much memory for their variables, but each gets between the two bounds. */
const KEPT_BYTES = { perMatch: 3 * 2 ** 20, least: 64 * 1024, most: 512 * 1024 };
/** A note quotes this many characters of a command. */
const QUOTED = 100;

function noWord(): never {
  throw new RunError("crashed");
}

/** A game without words gives its programs nothing but the number of the round. */
function withoutWords(round: number): Environment {
  return { round, self: null, ask: noWord, act: noWord, perform: noWord, show: noWord };
}

export class ProgramTurn {
  /** These are the seat's programs, as the turn has changed them so far. */
  programs: SeatPrograms;
  readonly #match: Match;
  readonly #seat: number;
  readonly #piece: number;
  readonly #meter: Meter;
  readonly #view: () => unknown;
  #origin: Origin;

  /** `view` returns what the seat sees at that moment. */
  constructor(
    match: Match,
    programs: SeatPrograms,
    seat: number,
    piece: number,
    meter: Meter,
    view: () => unknown,
    round: number,
  ) {
    this.programs = programs;
    this.#origin = { round };
    [this.#match, this.#seat, this.#piece, this.#meter, this.#view] = [
      match,
      seat,
      piece,
      meter,
      view,
    ];
  }

  /** In a game with words, this plays a whole turn or round. `act` is called again while it returns commands. */
  play(environment: Environment): Outcome {
    const { realTime, fuel = USUAL_FUEL } = this.#match.game;
    const start = this.#meter.work;
    for (let calls = 0; calls < MOST_CALLS; calls++) {
      const left = fuel - (this.#meter.work - start) * FUEL_PER_CALCULATION;
      const { outcome, commands } = this.#call(environment, Math.max(0, left));
      for (const command of commands) {
        const result = environment.perform(command);
        if (result === "wait") return "suspended";
        if (result === "done") continue;
        this.noteRefusal(command, result);
        return "error";
      }
      if (realTime || commands.length === 0) return outcome;
    }
    this.#note("turn_too_long", { limit: MOST_CALLS });
    return "error";
  }

  /** In a game without words, this calls `act` once, and returns its commands. */
  decide(): unknown[] {
    const { round } = this.#origin;
    const { realTime, fuel = USUAL_FUEL } = this.#match.game;
    if (realTime) return this.#call(withoutWords(round), fuel).commands;
    const { calls } = at(this.programs.byPiece, this.#piece);
    const count = calls?.round === round ? calls.count : 0;
    if (count >= MOST_CALLS) {
      this.#note("turn_too_long", { limit: MOST_CALLS });
      return [];
    }
    const { commands } = this.#call(withoutWords(round), fuel);
    // Each command is stored as a row, so each counts as a call.
    this.#change({ calls: { round, count: count + Math.max(1, commands.length) } });
    return commands;
  }

  noteRefusal(command: unknown, { refused, params }: { refused: string; params?: Params }): void {
    const found = JSON.stringify(command).slice(0, QUOTED);
    this.#note("refused", { ...params, found, reason: { key: `refusal.${refused}` } });
  }

  #call(environment: Environment, fuel: number): { outcome: Outcome; commands: unknown[] } {
    const program = at(this.programs.byPiece, this.#piece);
    const access = this.#accessFor(environment.round, fuel);
    const result = runtimeFor(program.language).run(
      program,
      wordsOf(this.#match.game),
      environment,
      this.#meter,
      access,
    );
    this.#origin = environment;
    this.#change({ memory: result.memory });
    this.programs = {
      ...this.programs,
      journal: recordRun(this.programs.journal, result, environment),
    };
    const commands = this.#commandsIn(result);
    return commands ? { outcome: result.outcome, commands } : { outcome: "error", commands: [] };
  }

  #accessFor(round: number, fuel: number): SeatAccess {
    const { game, header, level, state } = this.#match;
    const [seat, piece] = [this.#seat, this.#piece];
    const share =
      KEPT_BYTES.perMatch / (state.seats.length * Object.keys(this.programs.byPiece).length);
    return {
      // A script never reads the seed, and working it out takes longer than most scripts do.
      get seed() {
        return Random.seeded(header.seed, "program", seat, piece, round).int(0, 2 ** 30);
      },
      fuel,
      keptBytes: clamp(share, KEPT_BYTES.least, KEPT_BYTES.most),
      view: this.#view,
      legal: () => game.legal(this.#view(), level),
      level: () => level,
      text: () => game.programs?.text?.argument(this.#view()),
    };
  }

  /** Returns the commands as the game's schema reads them, or null after a note if one is no command. */
  #commandsIn({ commands = [], reply }: RunResult): unknown[] | null {
    const { game } = this.#match;
    if (reply !== undefined)
      return [game.programs?.text?.command(reply, this.#view()) ?? []].flat();
    if (commands.length > MOST_COMMANDS) this.#note("too_many_commands", { limit: MOST_COMMANDS });
    const checked: unknown[] = [];
    for (const command of commands.slice(0, MOST_COMMANDS)) {
      const { success, data } = game.commands.safeParse(command);
      if (!success || game.programs?.assignment(data)) {
        this.#note("bad_command", { found: JSON.stringify(command).slice(0, QUOTED) });
        return null;
      }
      checked.push(data);
    }
    return checked;
  }

  #note(code: string, params: Params): void {
    this.programs = {
      ...this.programs,
      journal: recordNote(this.programs.journal, code, params, this.#origin),
    };
  }

  #change(change: Partial<SeatPrograms["byPiece"][number]>): void {
    const { byPiece } = this.programs;
    this.programs = {
      ...this.programs,
      byPiece: { ...byPiece, [this.#piece]: { ...at(byPiece, this.#piece), ...change } },
    };
  }
}
