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
import { type CallContext, Conversation } from "./conversation.ts";
import {
  type CachedImage,
  cachedImageOf,
  extend,
  type History,
  isCached,
  restoreProgram,
} from "./history.ts";
import type { Interpreter } from "./interpreter.ts";
import { Machine } from "./machine.ts";
import { type Explainer, faultAt } from "./mistakes.ts";
import { parseRequest, type Raised } from "./requests.ts";
import { codeMessages } from "./text/en.ts";
import { argumentCounts, wordsByFunction } from "./words.ts";

/** Compiling gets fuel by the source's length, because Python works out constants such as `9**9**9` then. */
const COMPILE_FUEL = { fixed: 300_000, perCharacter: 700 };
/** `precompile` compiles and restores for about this much fuel in one call. */
const PREPARED_AT_ONCE = 25_000_000;
/** Restoring and capturing an image takes as long as this much fuel. */
const CALL_FUEL = 40_000;

const CRASH_NOTES = {
  fuel: "out_of_fuel",
  stack: "too_deep",
  memory: "out_of_memory",
  fault: "crashed",
};

interface Compiled extends CachedImage {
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
    const answer = (text: string): string => {
      const request = parseRequest(text);
      if (request?.[0] === "error")
        raised = { line: machine().lineAt(request[1]), type: request[2], message: request[3] };
      return request?.[0] === "job" ? job : "[null]";
    };
    const result = machine().run(new Int32Array(0), { answer, write() {} }, compileFuel(source));
    if ("crash" in result || (raised && explainer.isOutOfRoom(raised)))
      return faultAt("code_too_complex", 1);
    if (raised) return explainer.syntaxFault(source, { ...raised, line: raised.line || 1 });
    const hidden = explainer.hiddenFault?.(source);
    if (hidden) return hidden;
    const present = cachedImageOf(result.image);
    const entry = {
      ...present,
      bytes: present.bytes + 2 * source.length,
      words,
      id: digest(language, job),
    };
    programCache.set(`${language} ${source}`, entry);
    return entry;
  }

  function run({ source, memory }: Program, context: CallContext): RunResult {
    const { words, seat, meter } = context;
    const conversation = new Conversation(machine(), context);
    const result = (outcome: RunResult["outcome"], kept: unknown): RunResult => ({
      outcome,
      memory: kept,
      prints: conversation.prints,
      notes: conversation.notes,
      ...(outcome === "completed" && conversation.returned),
    });
    const failure = (
      code: string,
      params?: Parameters<Conversation["note"]>[1],
      kept = memory,
    ): RunResult => {
      conversation.line = conversation.raised?.line ?? 0;
      conversation.note(code, params);
      return result("error", kept);
    };

    // The program was checked, but perhaps by an earlier build of the interpreter.
    const compiled = compile(source, words);
    if ("refused" in compiled) return failure("no_longer_compiles");
    const restored =
      memory === null ? null : restoreProgram(machine(), compiled, memory as History);
    if (memory !== null && !restored) conversation.note("restarted");
    const history = restored ? (memory as History) : null;
    const before = restored ?? compiled;
    context.isStarting = !restored;

    const call = machine().run(before.image, conversation, seat.fuel);
    meter.work += (CALL_FUEL + call.fuel) / FUEL_PER_CALCULATION;
    conversation.flush();
    // A call that hits a limit is taken back, and the variables stay as they were before it.
    if (conversation.raised?.line && "crash" in call && call.crash === "fuel")
      conversation.raised.line =
        explainer.loopLine?.(source, conversation.raised.line) ?? conversation.raised.line;
    if ("crash" in call) return failure(CRASH_NOTES[call.crash], {}, history);
    const limit = conversation.raised && explainer.isOutOfRoom(conversation.raised);
    if (limit) return failure(CRASH_NOTES[limit], {}, history);
    if (call.image.byteLength > compiled.image.byteLength + seat.keptBytes)
      return failure("keeps_too_much", { kilobytes: Math.floor(seat.keptBytes / 1024) }, history);

    // A program without a function, or one that has not reached its end, runs from its top again next time.
    const goesOn = history !== null || (conversation.hasStarted && conversation.ending !== "none");
    const empty = {
      build: machine().build,
      id: digest(compiled.id, machine().build),
      image: null,
      calls: {},
      fuel: 0,
    };
    const kept = goesOn
      ? extend(machine(), history ?? empty, before, { ...call, answers: conversation.answers })
      : null;
    if (conversation.raised) {
      const names = [...Object.keys(wordsByFunction(words)), "legal", "level"];
      const { code, params } = explainer.runError(source, conversation.raised, names);
      return failure(code, params, kept);
    }
    if (
      conversation.ending === "none" &&
      !conversation.hasActed &&
      conversation.prints.length === 0
    )
      return failure("no_function", {}, kept);
    return result(
      conversation.ending === "failed"
        ? "error"
        : conversation.ending === "stopped"
          ? "suspended"
          : "completed",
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
          restoreProgram(machine(), compiled, program.memory as History);
      }
      return false;
    },

    run: (program, words, environment, meter, seat) =>
      run(program, { source: program.source, isStarting: true, words, environment, seat, meter }),
  };
}
