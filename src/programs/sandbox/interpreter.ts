// What the sandbox needs to know about one language's interpreter.
import type { Range } from "./layout.ts";
import type { Place } from "./requests.ts";

/** These addresses are found when the interpreter is first started, at build time. */
export type Addresses = Record<string, number>;

/** An instance is the running interpreter, as its adapter sees it. */
export interface Instance {
  readonly memory: WebAssembly.Memory;
  readonly bytes: Uint8Array;
  readonly words: Uint32Array;
  /** The adapter fills this in `start`. */
  readonly addresses: Addresses;
  /** Calls an exported function. */
  call(name: string, ...values: number[]): number;
  /** Passes a request of the prelude to the host, and returns the answer. */
  ask(request: string): string;
  /** Passes on what the interpreter writes to its standard output. */
  write(text: string): void;
  /** This is true once the fuel has run out, and the program should be stopped. */
  readonly isExhausted: boolean;
}

export interface Interpreter {
  /** These are the names under which it exports its allocator and its constructors. */
  exports: { malloc: string; constructors: string };
  /** Returns the imports that it needs. Any other import stops the program that reaches it. */
  imports(instance: Instance): Record<string, Record<string, unknown>>;
  /** Runs before the first allocation. */
  prepareHeap?(instance: Instance): void;
  /** Starts the interpreter and runs the preludes. */
  start(instance: Instance, preludes: string[]): void;
  /** Calls the prelude's main function, which asks the host what to do. */
  enter(instance: Instance): void;
  /** Makes the running program raise an error, so that its line can be reported. */
  interrupt?(instance: Instance): void;
  /** The program gets this much fuel to report an interruption. */
  fuelAfterInterrupt: number;
  /** Lists what the interpreter has allocated but does not use between two calls. */
  unused?(instance: Instance): Range[];
  /** Turns the place that the prelude sent with a request into a line of the program. */
  lineAt(instance: Instance, place: Place): number;
}

/** This ends a call at once. The interpreter's memory is then unusable. */
export class Crash extends Error {
  readonly reason: "fuel" | "stack" | "memory" | "fault";

  constructor(reason: Crash["reason"]) {
    super(reason);
    this.reason = reason;
  }
}
