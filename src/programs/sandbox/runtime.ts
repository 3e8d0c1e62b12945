// Makes a runtime of an interpreter. A program is compiled once, and each run is one call of its function.
import { binaryOf } from "#interpreters";
import { digest } from "../../sdk/game/digest.ts";
import type { CodeLanguage, Program, Words } from "../../sdk/game/programs.ts";
import { programCache } from "../cache.ts";
import {
  FUEL_PER_CALCULATION,
  type RunResult,
  type Runtime,
  type SyntaxFault,
} from "../runtime.ts";
import { Conversation, parseRequest, type Raised, type Setting } from "./conversation.ts";
import { extend, type History, isCached, type Present, presentOf, recall } from "./history.ts";
import type { Interpreter } from "./interpreter.ts";
import { Machine } from "./machine.ts";
import { type Explainer, faultAt } from "./mistakes.ts";
import { codeMessages } from "./text/en.ts";
import { argumentCounts, wordsByFunction } from "./words.ts";

/** Compiling gets fuel by the source's length, because Python works out constants such as `9**9**9` then. */
const COMPILE_FUEL = { fixed: 300_000, perCharacter: 700 };
/** `precompile` compiles and recalls for about this much fuel in one call. */
const PREPARED_AT_ONCE = 25_000_000;
/** Restoring and capturing an image takes as long as this much fuel. */
const CALL_FUEL = 40_000;

const CRASH_NOTES = {
  fuel: "out_of_fuel",
  stack: "too_deep",
  memory: "out_of_memory",
  fault: "crashed",
};

interface Compiled extends Present {
  words: Words;
  /** The history of a program that has not run yet starts from this id. */
  id: string;
}

function compileFuel(source: string): number {
  return COMPILE_FUEL.fixed + COMPILE_FUEL.perCharacter * source.length;
}

export function sandboxRuntime(
  language: CodeLanguage,
  interpreter: Interpreter,
  explainer: Explainer,
): Runtime {
  let started: Machine | undefined;
  /** A match without programs never starts an interpreter. */
  const machine = (): Machine => {
    started ??= Machine.load(binaryOf(language), interpreter);
    return started;
  };

  const cached = (source: string, words: Words): Compiled | undefined => {
    const entry = programCache.get(`${language} ${source}`) as Compiled | undefined;
    return entry?.words === words ? entry : undefined;
  };

  function compile(source: string, words: Words): Compiled | SyntaxFault {
    const known = cached(source, words);
    if (known) return known;
    const job = JSON.stringify([
      ["load", source, argumentCounts(words), words.textFunction ?? null],
    ]);
    let raised: Raised | undefined;
    const answer = (request: string): string => {
      const [kind, place, type, message] = parseRequest(request);
      if (kind === "error")
        raised = { line: machine().lineAt(place), type: String(type), message: String(message) };
      return kind === "job" ? job : "[null]";
    };
    const result = machine().run(new Int32Array(0), { answer, write() {} }, compileFuel(source));
    if ("crash" in result || (raised && explainer.isOutOfRoom(raised)))
      return faultAt("code_too_complex", 1);
    if (raised) return explainer.syntaxFault(source, { ...raised, line: raised.line || 1 });
    const hidden = explainer.hiddenFault?.(source);
    if (hidden) return hidden;
    const present = presentOf(result.image);
    const entry = {
      ...present,
      bytes: present.bytes + 2 * source.length,
      words,
      id: digest(language, job),
    };
    programCache.set(`${language} ${source}`, entry);
    return entry;
  }

  function run({ source, memory }: Program, setting: Setting): RunResult {
    const { words, seat, meter } = setting;
    const talk = new Conversation(machine(), setting);
    const result = (outcome: RunResult["outcome"], kept: unknown): RunResult => ({
      outcome,
      memory: kept,
      prints: talk.prints,
      notes: talk.notes,
      ...(outcome === "completed" && talk.returned),
    });
    const failure = (
      code: string,
      params?: Parameters<Conversation["note"]>[1],
      kept = memory,
    ): RunResult => {
      talk.line = talk.raised?.line ?? 0;
      talk.note(code, params);
      return result("error", kept);
    };

    // The program was checked, but perhaps by an earlier build of the interpreter.
    const compiled = compile(source, words);
    if ("refused" in compiled) return failure("no_longer_compiles");
    const recalled = memory === null ? null : recall(machine(), compiled, memory as History);
    if (memory !== null && !recalled) talk.note("restarted");
    const history = recalled ? (memory as History) : null;
    const before = recalled ?? compiled;
    setting.isStarting = !recalled;

    const call = machine().run(before.image, talk, seat.fuel);
    meter.work += (CALL_FUEL + call.fuel) / FUEL_PER_CALCULATION;
    talk.flush();
    // A call that hits a limit is taken back, and the variables stay as they were before it.
    if (talk.raised?.line && "crash" in call && call.crash === "fuel")
      talk.raised.line = explainer.loopLine?.(source, talk.raised.line) ?? talk.raised.line;
    if ("crash" in call) return failure(CRASH_NOTES[call.crash], {}, history);
    const limit = talk.raised && explainer.isOutOfRoom(talk.raised);
    if (limit) return failure(CRASH_NOTES[limit], {}, history);
    if (call.image.byteLength > compiled.image.byteLength + seat.keptBytes)
      return failure("keeps_too_much", { kilobytes: Math.floor(seat.keptBytes / 1024) }, history);

    // A program without a function, or one that has not reached its end, runs from its top again next time.
    const goesOn = history !== null || (talk.hasStarted && talk.ending !== "none");
    const empty = {
      build: machine().build,
      id: digest(compiled.id, machine().build),
      image: null,
      calls: {},
      fuel: 0,
    };
    const kept = goesOn
      ? extend(machine(), history ?? empty, before, { ...call, answers: talk.answers })
      : null;
    if (talk.raised) {
      const names = [...Object.keys(wordsByFunction(words)), "legal", "level"];
      const { code, params } = explainer.runError(source, talk.raised, names);
      return failure(code, params, kept);
    }
    if (talk.ending === "none" && !talk.hasActed && talk.prints.length === 0)
      return failure("no_function", {}, kept);
    return result(
      talk.ending === "failed" ? "error" : talk.ending === "stopped" ? "suspended" : "completed",
      kept,
    );
  }

  return {
    messages: codeMessages,

    check(source, words) {
      const compiled = compile(source, words);
      return "refused" in compiled ? compiled : null;
    },

    precompile(programs, words) {
      const costOf = ({ source, memory }: Program): number => {
        const history = memory as History | null;
        const isDue = history !== null && history.build === machine().build && !isCached(history);
        const repeating = isDue
          ? history.fuel + CALL_FUEL * (4 + Object.keys(history.calls).length)
          : 0;
        return repeating + (cached(source, words) ? 0 : compileFuel(source) / 2);
      };
      if (programs.reduce((sum, program) => sum + costOf(program), 0) <= PREPARED_AT_ONCE)
        return true;
      let left = PREPARED_AT_ONCE;
      for (const program of programs) {
        if (left <= 0) break;
        left -= costOf(program);
        const compiled = compile(program.source, words);
        if (program.memory && !("refused" in compiled))
          recall(machine(), compiled, program.memory as History);
      }
      return false;
    },

    run: (program, words, environment, meter, seat) =>
      run(program, { source: program.source, isStarting: true, words, environment, seat, meter }),
  };
}
