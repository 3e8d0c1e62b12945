// A machine is one instance of an interpreter. All programs of its language take turns in it: a call
// restores a program's image, runs it on fuel, and captures the image that this leaves.
import { strFromU8 } from "fflate";
import { type Image, Images } from "./images.ts";
import { type Addresses, Crash, type Instance, type Interpreter } from "./interpreter.ts";
import { MEMORY_BYTES, PAGE_BYTES, type Range } from "./layout.ts";
import type { Place } from "./requests.ts";
import { wordAt } from "./strings.ts";

/** The build puts a `Start` into the section of this name. */
export const START_SECTION = "start";
/** A request costs this much fuel, and so does each character of it and of its answer. */
const REQUEST_FUEL = { each: 300, perCharacter: 2 };
const START_FUEL = 1_000_000_000;

/** This is the interpreter just after its preludes have run. */
interface Start {
  /** An image fits only the build that made it. */
  build: string;
  image: string;
  addresses: Addresses;
}

/** The host answers a program's requests during one call. */
export interface Host {
  answer(request: string): string;
  write(text: string): void;
}

export type CallResult = { fuel: number } & ({ image: Image } | { crash: Crash["reason"] });

function refuse(): never {
  throw new Crash("fault");
}

/** A program can make the interpreter trap or throw, or fill the engine's own stack. Any other error is the host's. */
function crashOf(error: unknown): Crash["reason"] {
  if (error instanceof Crash) return error.reason;
  if (error instanceof WebAssembly.RuntimeError || !(error instanceof Error)) return "fault";
  if (/call stack|too much recursion/i.test(error.message)) return "stack";
  // A program that has damaged its own memory can make the host write outside it.
  if (/out of (bounds|range)/i.test(error.message)) return "fault";
  throw error;
}

export class Machine implements Instance {
  readonly memory: WebAssembly.Memory;
  readonly bytes: Uint8Array;
  readonly words: Uint32Array;
  addresses: Addresses = {};
  isExhausted = false;
  build = "";
  images: Images;
  readonly #interpreter: Interpreter;
  readonly #exports: WebAssembly.Exports;
  readonly #fuel: WebAssembly.Global;
  #host: Host = { answer: refuse, write: refuse };

  private constructor(module: WebAssembly.Module, interpreter: Interpreter) {
    this.#interpreter = interpreter;
    const offered = {
      ...interpreter.imports(this),
      sandbox: {
        outOfFuel: () => this.#runOut(),
        outOfStack() {
          throw new Crash("stack");
        },
      },
    } as Record<string, Record<string, unknown> | undefined>;
    const pages = MEMORY_BYTES / PAGE_BYTES;
    let imported: WebAssembly.Memory | undefined;
    const imports: Record<string, Record<string, unknown>> = {};
    for (const { module: space, name, kind } of WebAssembly.Module.imports(module)) {
      if (kind === "memory") imported = new WebAssembly.Memory({ initial: pages, maximum: pages });
      imports[space] = {
        ...imports[space],
        [name]: kind === "memory" ? imported : (offered[space]?.[name] ?? refuse),
      };
    }
    this.#exports = new WebAssembly.Instance(module, imports as WebAssembly.Imports).exports;
    this.#fuel = this.#exports.fuel as WebAssembly.Global;
    this.memory = imported ?? (this.#exports.memory as WebAssembly.Memory);
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Uint32Array(this.memory.buffer);
    this.images = new Images(this.memory.buffer);
  }

  /** Starts an interpreter for the first time. The build stores the result with it. */
  static prepare(
    module: WebAssembly.Module,
    interpreter: Interpreter,
    preludes: string[],
  ): Omit<Start, "build"> {
    const machine = new Machine(module, interpreter);
    machine.#reset(START_FUEL);
    interpreter.prepareHeap?.(machine);
    // The allocator puts a header of 8 bytes before each chunk.
    machine.addresses.heap = machine.call(interpreter.exports.malloc, 1) - 8;
    machine.call(interpreter.exports.constructors);
    interpreter.start(machine, preludes);
    return { image: machine.images.encode(machine.#capture()), addresses: machine.addresses };
  }

  static load(module: WebAssembly.Module, interpreter: Interpreter): Machine {
    const machine = new Machine(module, interpreter);
    const [section = new ArrayBuffer(0)] = WebAssembly.Module.customSections(module, START_SECTION);
    const { build, image, addresses }: Start = JSON.parse(strFromU8(new Uint8Array(section)));
    machine.images.restore(machine.images.decode(image));
    return Object.assign(machine, { build, addresses, images: new Images(machine.memory.buffer) });
  }

  /** Runs one call of a program. A call that runs out of fuel counts as crashed, even if it ends in time. */
  run(image: Image, host: Host, fuel: number): CallResult {
    this.images.restore(image);
    this.#reset(fuel);
    this.#host = host;
    const used = (): number =>
      (this.isExhausted ? fuel + this.#interpreter.fuelAfterInterrupt : fuel) - this.#fuel.value;
    try {
      this.#interpreter.enter(this);
      return this.isExhausted
        ? { crash: "fuel", fuel: used() }
        : { image: this.#capture(), fuel: used() };
    } catch (error) {
      const reason = crashOf(error);
      return { crash: this.isExhausted ? "fuel" : reason, fuel: used() };
    } finally {
      this.#host = { answer: refuse, write: refuse };
    }
  }

  /** Charges the running program for work that the host did for it. */
  burn(fuel: number): void {
    this.#fuel.value = Math.max(-1, this.#fuel.value - Math.ceil(fuel));
  }

  lineAt(place: Place): number {
    return this.#interpreter.lineAt(this, place);
  }

  call(name: string, ...values: number[]): number {
    return (this.#exports[name] as (...values: number[]) => number)(...values);
  }

  ask(request: string): string {
    const answer = this.#host.answer(request);
    this.burn(REQUEST_FUEL.each + REQUEST_FUEL.perCharacter * (request.length + answer.length));
    return answer;
  }

  write(text: string): void {
    this.burn(REQUEST_FUEL.each / 4 + REQUEST_FUEL.perCharacter * text.length);
    this.#host.write(text);
  }

  #reset(fuel: number): void {
    this.isExhausted = false;
    this.#fuel.value = fuel;
    (this.#exports.stack as WebAssembly.Global).value = MEMORY_BYTES;
  }

  #runOut(): void {
    if (this.isExhausted) throw new Crash("fuel");
    this.isExhausted = true;
    this.#fuel.value = this.#interpreter.fuelAfterInterrupt;
    this.#interpreter.interrupt?.(this);
  }

  #capture(): Image {
    return this.images.capture([
      ...this.#freeChunks(),
      ...(this.#interpreter.unused?.(this) ?? []),
    ]);
  }

  /**
   * Walks the heap of the C allocator, dlmalloc. A chunk's second word holds its size, and 2 if it is in use.
   * A free chunk keeps links in its first 32 bytes. Only the stack lies beyond the last chunk.
   */
  #freeChunks(): Range[] {
    const free: Range[] = [];
    for (let chunk = this.addresses.heap ?? 0; ; ) {
      const head = wordAt(this, chunk + 4);
      const size = head - (head & 7);
      if (size === 0) return [...free, [chunk, MEMORY_BYTES]];
      if (!(head & 2) && size > 32) free.push([chunk + 32, chunk + size]);
      chunk += size;
    }
  }
}
