// Runs a compiled script for one turn or round.
import { canonical, clone, own, put } from "../../sdk/game/json.ts";
import type { Environment, Meter, Outcome } from "../../sdk/game/programs.ts";
import type { Params } from "../../sdk/game/text.ts";
import {
  asBoolean,
  type GameObject,
  isGameObject,
  RunError,
  type Value,
} from "../../sdk/game/values.ts";
import type { RunResult } from "../runtime.ts";
import { type CompiledScript, END, type Operation } from "./compile.ts";
import { evaluate, type Scope } from "./evaluate.ts";
import { SCRIPT_LIMITS } from "./words.ts";

/** All that a suspended script needs to continue. Matches store it, so its fields are a released format. */
export interface Memory {
  /** The number of the statement to run next, or null at the start. */
  at: number | null;
  /** Where each running procedure returns to, with the outermost first. */
  returns: number[];
  variables: Record<string, Value>;
  /** Objects are large, so each is stored once. */
  objects?: GameObject[];
  /** For each variable that holds an object, that object's index in `objects`. */
  holders?: Record<string, number>;
}

/** What it costs to load and save one variable, in calculations. */
const VARIABLE_WORK = 10;

class Run implements Scope {
  readonly environment: Environment;
  readonly slots: Scope["slots"] = [undefined];
  readonly stack: Value[] = [null];
  calculations = 0;
  readonly prints: RunResult["prints"] = [];
  readonly notes: RunResult["notes"] = [];
  #line = 1;
  readonly #script: CompiledScript;
  readonly #memory: Memory;
  readonly #meter: Meter;
  readonly #workBefore: number;
  #lastRefusal = "";
  /** Whether the script has reached its end in this run and started again. */
  #repeated = false;

  constructor(script: CompiledScript, memory: Memory, environment: Environment, meter: Meter) {
    this.environment = environment;
    // `map` would make several kinds of array, and each new kind makes V8 discard optimised code.
    for (let slot = 0; slot < script.variables.length; slot++) this.slots[slot] = undefined;
    // Variables that hold objects are loaded at once, because `save` lists the objects anew.
    const { objects, holders } = memory;
    if (objects && holders) {
      for (const [slot, name] of script.variables.entries())
        this.slots[slot] = objects[own(holders, name) ?? -1];
    }
    this.#script = script;
    this.#memory = memory;
    this.#meter = meter;
    this.#workBefore = meter.work;
  }

  load(slot: number, name: string): Value | undefined {
    this.slots[slot] = own(this.#memory.variables, name);
    return this.slots[slot];
  }

  note(code: string, params: Params = {}): void {
    this.notes.push({
      index: this.prints.length + this.notes.length,
      line: this.#line,
      code,
      params,
    });
  }

  proceed(): Outcome {
    const memory = this.#memory;
    const { start, operations } = this.#script;
    memory.at ??= start;
    for (let statements = 0; ; statements++) {
      while (memory.at === END && memory.returns.length > 0)
        memory.at = memory.returns.pop() ?? END;
      if (memory.at === END && this.environment.repeats) {
        memory.at = start;
        // A run that begins at the end of the script has not repeated anything yet.
        this.#repeated ||= statements > 0;
      }
      if (memory.at === END) return "completed";
      const operation = operations[memory.at] as Operation;
      this.#line = operation.line;
      if (this.#hasReachedLimit(statements)) return "suspended";
      if (operation.kind !== "act") {
        memory.at = this.#execute(operation);
        continue;
      }
      const result = this.environment.act(operation.word, evaluate(operation.formula, this));
      if (result !== "wait") memory.at = operation.next;
      if (result === "wait" || result === "pause") return "suspended";
      if (result !== "done") this.#noteRefusal(result.refused, result.params);
    }
  }

  /** Writes the variables back to the memory. */
  save(): void {
    const memory = this.#memory;
    const objects = new Map<string, number>();
    const holders: Record<string, number> = {};
    const texts = new Map<GameObject, string>();
    for (const [slot, name] of this.#script.variables.entries()) {
      const value = this.slots[slot];
      if (value === undefined) continue;
      if (!isGameObject(value)) {
        put(memory.variables, name, value);
        continue;
      }
      const text = texts.get(value) ?? canonical(value);
      texts.set(value, text);
      if (!objects.has(text)) objects.set(text, objects.size);
      put(holders, name, objects.get(text) as number);
      delete memory.variables[name];
    }
    const mayHaveMore = this.#script.variables.length > SCRIPT_LIMITS.variables;
    if (
      mayHaveMore &&
      Object.keys(memory.variables).length + Object.keys(holders).length > SCRIPT_LIMITS.variables
    )
      throw new RunError("too_many_variables", { limit: SCRIPT_LIMITS.variables });
    if (objects.size > SCRIPT_LIMITS.objects)
      throw new RunError("too_many_objects", { limit: SCRIPT_LIMITS.objects });
    if (objects.size > 0 || memory.objects)
      Object.assign(memory, {
        objects: [...objects.keys()].map((text) => JSON.parse(text)),
        holders,
      });
  }

  /** If the run has reached a limit, this also tells the author which one. */
  #hasReachedLimit(statements: number): boolean {
    const { statementsPerRun, calculationsPerRun, workPerRun } = SCRIPT_LIMITS;
    if (statements >= statementsPerRun)
      this.note(this.#repeated ? "no_action" : "too_long", { limit: statementsPerRun });
    else if (this.calculations >= calculationsPerRun)
      this.note("too_heavy", { limit: calculationsPerRun });
    else if (this.#meter.work - this.#workBefore >= workPerRun) this.note("too_much_work");
    else return false;
    return true;
  }

  /** A refusal that repeats on the same line, as in a loop that walks into a wall, is noted once. */
  #noteRefusal(code: string, params?: Params): void {
    const refusal = `${code} ${this.#line}`;
    if (refusal !== this.#lastRefusal) this.note(code, params);
    this.#lastRefusal = refusal;
  }

  /** Returns the number of the statement that follows. */
  #execute({ kind, word, formula, next, other }: Operation): number {
    const { procedures } = this.#script;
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
        if (this.#memory.returns.push(next) > SCRIPT_LIMITS.calls)
          throw new RunError("too_many_calls", { limit: SCRIPT_LIMITS.calls });
        return entry;
      }
      case "print": {
        const result = evaluate(formula, this);
        const value = isGameObject(result) ? this.environment.show(result) : result;
        this.prints.push({
          index: this.prints.length + this.notes.length,
          line: this.#line,
          value,
        });
        return next;
      }
      case "stray break":
        throw new RunError("stray_break");
      default:
        return next;
    }
  }
}

/** Continues the script from `before`, which is not changed. Null starts it from the top. */
export function interpret(
  script: CompiledScript,
  before: Memory | null,
  environment: Environment,
  meter: Meter,
): RunResult {
  const memory = clone(before) ?? { at: null, returns: [], variables: {} };
  const run = new Run(script, memory, environment, meter);
  let outcome: Outcome = "error";
  try {
    const reached = run.proceed();
    if (reached === "suspended") run.save();
    outcome = reached;
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    run.note(error.code, error.params);
  }
  meter.work += run.calculations + script.variables.length * VARIABLE_WORK;
  return {
    outcome,
    memory: outcome === "suspended" ? memory : null,
    prints: run.prints,
    notes: run.notes,
  };
}
