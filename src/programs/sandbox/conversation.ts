// Answers the requests of one call of a program, and collects what it prints and returns.
import { isFields, own } from "../../sdk/game/json.ts";
import type { Environment, Meter, Words } from "../../sdk/game/programs.ts";
import type { Params } from "../../sdk/game/text.ts";
import { RunError, type Value } from "../../sdk/game/values.ts";
import { FUEL_PER_CALCULATION, type RunResult, type SeatAccess } from "../runtime.ts";
import { Crash } from "./interpreter.ts";
import type { Host, Machine } from "./machine.ts";
import { parseRequest, type Raised, type Request } from "./requests.ts";
import { wordsByFunction } from "./words.ts";

/** One call may print this many lines of this many characters. */
export const PRINT_LIMITS = { lines: 100, characters: 200 };
/** Working out each of these costs this much fuel, besides that for its length. */
const LOOKUP_FUEL = { view: 5000, level: 5000, text: 5000, legal: 60_000 };
const STOP = "[]";
const DONE = "[null]";

export interface CallContext {
  source: string;
  /** This is true if the program runs from its top in this call. */
  isStarting: boolean;
  words: Words;
  environment: Environment;
  seat: SeatAccess;
  meter: Meter;
}

/** An object comes back as the program holds it, so only its plain fields are kept. */
function valueFrom(sent: unknown, word: string): Value {
  if (sent === null || typeof sent === "number" || typeof sent === "boolean") return sent;
  if (!isFields(sent) || !Number.isInteger(sent.id) || typeof sent.kind !== "string")
    throw new RunError(typeof sent === "string" ? "text_for_word" : "wrong_value", { word });
  const fields = Object.entries(sent).filter(([, field]) => typeof field !== "object");
  return { ...Object.fromEntries(fields), id: Number(sent.id), kind: sent.kind };
}

/** Turning a whole view into the program's objects is slow, so a part that its source never names is left out. */
function viewFor(source: string, view: unknown): unknown {
  if (!isFields(view)) return view;
  const shown = ([name, part]: [string, unknown]) => [
    name,
    typeof part !== "object" || part === null || source.includes(name) ? part : "...",
  ];
  return Object.fromEntries(Object.entries(view).map(shown));
}

export class Conversation implements Host {
  readonly answers: string[] = [];
  readonly prints: RunResult["prints"] = [];
  readonly notes: RunResult["notes"] = [];
  hasStarted = false;
  hasActed = false;
  /** This is how the call ended. It is `stopped` once the turn is over, and `failed` after a note that says why. */
  ending: "returned" | "none" | "stopped" | "failed" | undefined;
  returned: Pick<RunResult, "commands" | "reply"> = {};
  raised: Raised | undefined;
  /** This is the latest line that the program is known to have reached, or 0. */
  line = 0;
  readonly #machine: Machine;
  readonly #context: CallContext;
  /** These answers hold until the program's next action. */
  readonly #lookedUp = new Map<string, string>();
  #unfinishedLine = "";
  #isRoundDecided = false;

  constructor(machine: Machine, context: CallContext) {
    this.#machine = machine;
    this.#context = context;
  }

  answer(request: string): string {
    const answer =
      this.ending === "stopped" || this.ending === "failed"
        ? STOP
        : this.#answerTo(parseRequest(request));
    this.answers.push(answer);
    return answer;
  }

  write(text: string): void {
    const lines = (this.#unfinishedLine + text).split("\n", PRINT_LIMITS.lines + 2);
    this.#unfinishedLine = lines.pop()?.slice(0, PRINT_LIMITS.characters) ?? "";
    for (const line of lines) {
      if (this.prints.length < PRINT_LIMITS.lines) {
        const value = line.slice(0, PRINT_LIMITS.characters);
        this.prints.push({ index: this.#nextIndex, line: this.line, value });
        this.#context.seat.observer?.printed(value, this.line);
      } else if (!this.notes.some(({ code }) => code === "too_much_output"))
        this.note("too_much_output", { limit: PRINT_LIMITS.lines });
    }
  }

  /** Call this after the call, to show what was printed without a line break. */
  flush(): void {
    if (this.#unfinishedLine) this.write("\n");
  }

  note(code: string, params: Params = {}): void {
    this.notes.push({ index: this.#nextIndex, line: this.line, code, params });
  }

  get #nextIndex(): number {
    return this.prints.length + this.notes.length;
  }

  #answerTo(request: Request | null): string {
    switch (request?.[0]) {
      case "job":
        return JSON.stringify([["run", this.#context.isStarting ? this.#context.seat.seed : 0]]);
      case "view":
      case "legal":
      case "level":
      case "text":
        return this.#lookUp(request[0]);
      case "word":
        this.line = this.#machine.lineAt(request[1]);
        this.#context.seat.observer?.reached(this.line);
        return this.#word(request[2], request[3]);
      case "print":
        this.line = this.#machine.lineAt(request[1]);
        this.write(request[2]);
        return DONE;
      case "started":
        this.hasStarted = true;
        return DONE;
      case "commands":
        this.ending = "returned";
        this.returned = { commands: [request[1] ?? []].flat() };
        return DONE;
      case "reply":
        this.ending = "returned";
        this.returned = { reply: request[1] };
        return DONE;
      case "none":
        this.ending = "none";
        return DONE;
      case "error":
        this.line = this.#machine.lineAt(request[1]);
        this.raised = { line: this.line, type: request[2], message: request[3] };
        return DONE;
      default:
        this.note("not_data");
        this.ending = "failed";
        return STOP;
    }
  }

  /** A program that has run out of fuel may only report that, and gets no more work done. */
  #requireFuel(): void {
    if (!this.#machine.isExhausted) return;
    this.raised = { line: this.line, type: "", message: "" };
    throw new Crash("fuel");
  }

  #lookUp(kind: keyof typeof LOOKUP_FUEL): string {
    this.#requireFuel();
    const known = this.#lookedUp.get(kind);
    if (known) return known;
    this.#machine.burn(LOOKUP_FUEL[kind]);
    const { seat, source } = this.#context;
    const answer = JSON.stringify([kind === "view" ? viewFor(source, seat.view()) : seat[kind]()]);
    this.#lookedUp.set(kind, answer);
    return answer;
  }

  #word(name: string, sent: unknown): string {
    const { words, environment, meter } = this.#context;
    const word = own(wordsByFunction(words), name);
    if (!word) throw new Crash("fault");
    this.#requireFuel();
    const before = meter.work;
    try {
      const value = valueFrom(sent, name);
      if (word in words.actions) return this.#act(word, value);
      return JSON.stringify([word === "self" ? environment.self : environment.ask(word, value)]);
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      this.note(error.code, error.params);
      this.ending = "failed";
      return STOP;
    } finally {
      // The game has metered its own work. It becomes fuel here, and is metered again with all the rest.
      this.#machine.burn((meter.work - before) * FUEL_PER_CALCULATION);
      meter.work = before;
    }
  }

  #act(word: string, value: Value): string {
    if (this.#isRoundDecided) throw new RunError("one_action", { word });
    const result = this.#context.environment.act(word, value);
    this.hasActed = true;
    this.#lookedUp.clear();
    this.#isRoundDecided = result === "pause";
    if (result === "wait") this.ending = "stopped";
    else if (
      typeof result === "object" &&
      !this.notes.some(({ code, line }) => code === result.refused && line === this.line)
    )
      this.note(result.refused, result.params);
    return result === "wait" ? STOP : JSON.stringify([typeof result !== "object"]);
  }
}
