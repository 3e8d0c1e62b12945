// Connects QuickJS to the sandbox. The program gets the language's own objects, without Date.
import { Crash, type Instance, type Interpreter } from "../sandbox/interpreter.ts";
import { STACK_BYTES } from "../sandbox/layout.ts";
import { allocateText, textAt } from "../sandbox/strings.ts";

/** The package's build shortens its names. These are the ones of its pinned version. */
const EXPORTS = {
  constructors: "u",
  malloc: "v",
  setStackLimit: "D",
  undefined: "E",
  newRuntime: "K",
  free: "M",
  newContext: "N",
  freeValue: "P",
  freeString: "S",
  newString: "_",
  getString: "$",
  call: "ma",
  exceptionOf: "na",
  evaluate: "pa",
  newFunction: "Da",
  argument: "Ea",
  enableInterrupts: "Fa",
};
/** The word at `pointer` says where the heap starts. The stack of 5 MB that lay before it has been moved. */
const HEAP = { pointer: 86864, start: 90208 };
/** These are the flags of all the built-in objects from BaseObjects to Promise, except 2 for Date. */
const INTRINSICS = 2047 - 2;
/** `new Function` puts this many lines before the program. */
const HEADER_LINES = 2;

function call(instance: Instance, name: keyof typeof EXPORTS, ...values: number[]): number {
  return instance.call(EXPORTS[name], ...values);
}

/** Calls a function of the prelude with one value. Returns its result, and what it threw or 0. */
function callWith(
  instance: Instance,
  called: number,
  value: number,
): [result: number, thrown: number] {
  const { context = 0, slot = 0 } = instance.addresses;
  instance.words[slot / 4] = value;
  const result = call(instance, "call", context, called, call(instance, "undefined"), 1, slot);
  return [result, call(instance, "exceptionOf", context, result)];
}

/** QuickJS asks whether to stop when a counter in its context reaches 0. Each call lowers that counter. */
function findCountdown(instance: Instance): number {
  const { context = 0 } = instance.addresses;
  const [empty] = allocateText(instance, EXPORTS.malloc, "");
  const before = instance.words.slice(context / 4, context / 4 + 256);
  call(instance, "evaluate", context, empty, 0, empty, 0, 0);
  const index = before.findIndex(
    (word, one) => word > 9000 && word <= 10_000 && instance.words[context / 4 + one] === word - 1,
  );
  if (index < 0) throw new Error("QuickJS's interrupt counter was not found");
  return context + 4 * index;
}

export const quickJs: Interpreter = {
  exports: EXPORTS,
  fuelAfterInterrupt: 40_000,

  imports: (instance) => ({
    a: {
      // These two read the environment, which is empty.
      f(count: number, bytes: number): number {
        for (const address of [count, bytes]) instance.words[address / 4] = 0;
        return 0;
      },
      e: () => 0,
      // These four grow the memory, tell the time, ask whether to stop, and call the host.
      k: () => 0,
      p: () => 0,
      i: () => Number(instance.isExhausted),
      s(context: number, _self: number, count: number, values: number): number {
        const request =
          count > 0
            ? call(instance, "getString", context, call(instance, "argument", values, 0))
            : 0;
        if (request === 0) throw new Crash("memory");
        const answer = instance.ask(textAt(instance, request));
        call(instance, "freeString", context, request);
        const [address] = allocateText(instance, EXPORTS.malloc, answer);
        const value = call(instance, "newString", context, address);
        call(instance, "free", address);
        return value;
      },
    },
  }),

  prepareHeap({ words }) {
    words[HEAP.pointer / 4] = HEAP.start;
  },

  start(instance, [prelude = ""]) {
    const text = (value: string): [number, number] => allocateText(instance, EXPORTS.malloc, value);
    const runtime = call(instance, "newRuntime");
    call(instance, "setStackLimit", runtime, (STACK_BYTES * 2) / 3);
    call(instance, "enableInterrupts", runtime);
    const context = call(instance, "newContext", runtime, INTRINSICS);
    Object.assign(instance.addresses, { context, slot: call(instance, "malloc", 4) });
    const [source, length] = text(prelude);
    const makeMain = call(instance, "evaluate", context, source, length, text("prelude")[0], 0, 0);
    call(instance, "free", source);
    const [main, thrown] = callWith(
      instance,
      makeMain,
      call(instance, "newFunction", context, text("host")[0], 1, 0, 1),
    );
    if (thrown) throw new Error(textAt(instance, call(instance, "getString", context, thrown)));
    Object.assign(instance.addresses, { main, countdown: findCountdown(instance) });
  },

  enter(instance) {
    const { context = 0, main = 0 } = instance.addresses;
    const [result, thrown] = callWith(instance, main, call(instance, "undefined"));
    // The prelude cannot catch an interruption, so it is called again to report one.
    if (thrown) callWith(instance, main, thrown);
    if (thrown) throw new Crash("memory");
    call(instance, "freeValue", context, result);
  },

  interrupt({ words, addresses: { countdown = 0 } }) {
    words[countdown / 4] = 0;
  },

  lineAt(_instance, place) {
    const line = /<input>:(\d+)/.exec(String(place).slice(0, 2000))?.[1];
    return line === undefined ? 0 : Math.max(1, Number(line) - HEADER_LINES);
  },
};
