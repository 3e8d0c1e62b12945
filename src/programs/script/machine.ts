// Runs a program for one turn or round.
import { canonical, own, put } from "../../sdk/game/json.ts";
import type { Params } from "../../sdk/game/text.ts";
import { END, type Program, type Step } from "./compile.ts";
import { evaluate, type Scope, type Senses } from "./evaluate.ts";
import { type Journal, type Note, type Printed, type Stamp, trim } from "./journal.ts";
import { asBoolean, isThing, RunError, type Thing, type Value } from "./values.ts";
import { SCRIPT_LIMITS } from "./words.ts";

/** The whole state of a running program, as plain JSON. */
export interface Machine {
  /** The step to run next; null at the start. */
  at: number | null;
  /** Where each running procedure returns to, outermost first. */
  returns: number[];
  variables: Record<string, Value>;
  /** Objects are large, so each is stored once, and the variables that hold one have its index. */
  objects?: Thing[];
  holders?: Record<string, number>;
}

/**
 * `done` goes on. `wait` suspends before the action and `pause` after it. A refusal is noted for
 * the author, as the message `script.REFUSED`, and the program goes on.
 */
export type Acted = "done" | "wait" | "pause" | { refused: string; params?: Params };

export interface Host extends Senses {
  /** Stamped on what the journal keeps. */
  round: number;
  /** Stamped too, where several programs share a journal. */
  name?: string;
  /** At its end the program starts again at once, and keeps its variables. */
  repeats?: boolean;
  /** The run's calculations are added to it. The game adds what its own words and actions cost. */
  meter: { work: number };
  /** The argument of an action that takes none is null. It may throw a RunError. */
  act(word: string, argument: Value): Acted;
  /** How an object is printed. */
  show(thing: Thing): string;
}

/** Loading and saving one variable, in calculations. */
const VARIABLE_WORK = 10;

export type Outcome = "completed" | "suspended" | "error";

function stampOf({ round, name }: Host, line: number): Stamp {
  return name === undefined ? { line, round } : { line, round, name };
}

export function newMachine(): Machine {
  return { at: null, returns: [], variables: {} };
}

interface Print {
  key: number;
  line: number;
  value: Printed;
}

class Run implements Scope {
  readonly senses: Host;
  readonly slots: Scope["slots"] = [undefined];
  readonly kept: Value[] = [null];
  calculations = 0;
  line = 1;
  readonly #program: Program;
  readonly #machine: Machine;
  readonly #journal: Journal;
  readonly #workBefore: number;
  #lastRefusal = "";
  /** Whether it has reached its end in this run, and started again. */
  #repeated = false;
  /** This run's prints. Only the last few are kept, so only those are worth a journal entry. */
  readonly printed: Print[] = [];

  constructor(program: Program, machine: Machine, host: Host, journal: Journal) {
    this.senses = host;
    // `map` would make several kinds of array, and each new kind undoes the optimised code.
    for (let slot = 0; slot < program.variables.length; slot++) this.slots[slot] = undefined;
    // Objects are loaded at once, since `save` lists them anew.
    const { objects, holders } = machine;
    if (objects && holders) {
      for (const [slot, name] of program.variables.entries())
        this.slots[slot] = objects[own(holders, name) ?? -1];
    }
    this.#workBefore = host.meter.work;
    this.#program = program;
    this.#machine = machine;
    this.#journal = journal;
  }

  load(slot: number, name: string): Value | undefined {
    this.slots[slot] = own(this.#machine.variables, name);
    return this.slots[slot];
  }

  note(code: string, params: Params = {}): Note {
    const note = { code, params, ...stampOf(this.senses, this.line) };
    this.#journal.notes[this.#journal.count++] = note;
    return note;
  }

  proceed(): Outcome {
    const machine = this.#machine;
    const { start, steps } = this.#program;
    machine.at ??= start;
    for (let statements = 0; ; statements++) {
      while (machine.at === END && machine.returns.length > 0)
        machine.at = machine.returns.pop() ?? END;
      if (machine.at === END && this.senses.repeats) {
        machine.at = start;
        // A run that begins at the end has not gone round yet.
        this.#repeated ||= statements > 0;
      }
      if (machine.at === END) return "completed";
      const step = steps[machine.at] as Step;
      this.line = step.line;
      if (this.#isSpent(statements)) return "suspended";
      if (step.kind !== "act") {
        machine.at = this.#carryOut(step);
        continue;
      }
      const acted = this.senses.act(step.word, evaluate(step.formula, this));
      if (acted !== "wait") machine.at = step.next;
      if (acted === "wait" || acted === "pause") return "suspended";
      if (acted !== "done") this.#noteRefusal(acted.refused, acted.params);
    }
  }

  /** Hands the variables back to the machine. */
  save(): void {
    const machine = this.#machine;
    const objects = new Map<string, number>();
    const holders: Record<string, number> = {};
    const texts = new Map<Thing, string>();
    for (const [slot, name] of this.#program.variables.entries()) {
      const value = this.slots[slot];
      if (value === undefined) continue;
      if (!isThing(value)) {
        put(machine.variables, name, value);
        continue;
      }
      const text = texts.get(value) ?? canonical(value);
      texts.set(value, text);
      if (!objects.has(text)) objects.set(text, objects.size);
      put(holders, name, objects.get(text) as number);
      delete machine.variables[name];
    }
    const mayHaveMore = this.#program.variables.length > SCRIPT_LIMITS.variables;
    if (
      mayHaveMore &&
      Object.keys(machine.variables).length + Object.keys(holders).length > SCRIPT_LIMITS.variables
    )
      throw new RunError("too_many_variables", { limit: SCRIPT_LIMITS.variables });
    if (objects.size > SCRIPT_LIMITS.objects)
      throw new RunError("too_many_objects", { limit: SCRIPT_LIMITS.objects });
    if (objects.size > 0 || machine.objects)
      Object.assign(machine, {
        objects: [...objects.keys()].map((text) => JSON.parse(text)),
        holders,
      });
  }

  /** Tells the author which limit the run has reached, if any. */
  #isSpent(statements: number): boolean {
    const { statementsPerRun, calculationsPerRun, workPerRun } = SCRIPT_LIMITS;
    if (statements >= statementsPerRun)
      this.note(this.#repeated ? "no_action" : "too_long", { limit: statementsPerRun });
    else if (this.calculations >= calculationsPerRun)
      this.note("too_heavy", { limit: calculationsPerRun });
    else if (this.senses.meter.work - this.#workBefore >= workPerRun) this.note("too_much_work");
    else return false;
    return true;
  }

  /** A loop that walks into a wall is told so once. */
  #noteRefusal(code: string, params?: Params): void {
    const refusal = `${code} ${this.line}`;
    if (refusal !== this.#lastRefusal) this.note(code, params);
    this.#lastRefusal = refusal;
  }

  /** Returns the step that follows. */
  #carryOut({ kind, word, formula, next, other }: Step): number {
    const { procedures } = this.#program;
    switch (kind) {
      case "test":
        return asBoolean(word, evaluate(formula, this)) ? next : other;
      case "assign":
        // A variable that has a value has passed this check before.
        if (this.slots[other] === undefined && procedures.has(word))
          throw new RunError("assigns_procedure", { name: word });
        this.slots[other] = evaluate(formula, this);
        return next;
      case "invoke": {
        const entry = procedures.get(word);
        if (entry === undefined) throw new RunError("unknown_procedure", { name: word });
        if (this.#machine.returns.push(next) > SCRIPT_LIMITS.calls)
          throw new RunError("too_many_calls", { limit: SCRIPT_LIMITS.calls });
        return entry;
      }
      case "print": {
        const result = evaluate(formula, this);
        const value = isThing(result) ? this.senses.show(result) : result;
        this.printed.push({ key: this.#journal.count++, line: this.line, value });
        return next;
      }
      case "stray break":
        throw new RunError("stray_break");
      default:
        return next;
    }
  }
}

/** As `run`, but its last prints are returned instead of being written to the journal. */
export function runAndCollect(
  program: Program,
  machine: Machine,
  host: Host,
  journal: Journal,
): { outcome: Outcome; prints: Print[] } {
  const running = new Run(program, machine, host, journal);
  let outcome: Outcome = "error";
  try {
    const reached = running.proceed();
    if (reached === "suspended") running.save();
    outcome = reached;
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    journal.error = running.note(error.code, error.params);
  }
  host.meter.work += running.calculations + program.variables.length * VARIABLE_WORK;
  if (outcome !== "suspended") {
    delete machine.objects;
    delete machine.holders;
    Object.assign(machine, newMachine());
  }
  return { outcome, prints: running.printed.slice(-SCRIPT_LIMITS.prints) };
}

/** Changes `machine` and `journal` in place. Unless it is suspended, the next run starts afresh. */
export function run(program: Program, machine: Machine, host: Host, journal: Journal): Outcome {
  const { outcome, prints } = runAndCollect(program, machine, host, journal);
  for (const { key, line, value } of prints)
    journal.prints[key] = { value, ...stampOf(host, line) };
  trim(journal);
  return outcome;
}
