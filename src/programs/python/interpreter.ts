// Connects MicroPython to the sandbox. Of its bridge to JavaScript, only one function of text is provided.
import { Crash, type Instance, type Interpreter } from "../sandbox/interpreter.ts";
import { MEMORY_BYTES, PAGE_BYTES, type Range, STACK_BYTES } from "../sandbox/layout.ts";
import { allocateText, textAt, wordAt } from "../sandbox/strings.ts";
import { currentLine } from "./frames.ts";

/** Python's frames have a stack of their own. This many words hold about 600 calls. */
const FRAME_STACK_WORDS = 8192;
/** The rest of the memory holds the text that passes between the host and the program. */
const HEAP_BYTES = 24 * PAGE_BYTES;
const BLOCK_BYTES = 16;
/** The bridge passes a value as three words: one of these kinds, and two that depend on it. */
const KIND = { exception: 0xffffffff, string: 5, hostObject: 7 };
const NO_SUCH_FILE = -44;

function readString(instance: Instance, value: number): string {
  return textAt(instance, wordAt(instance, value + 8), wordAt(instance, value + 4));
}

function allocate(instance: Instance, text: string): [address: number, length: number] {
  return allocateText(instance, "malloc", text);
}

/** Finds the collector's table, which has two bits for each block of the heap, and the heap itself. */
function findHeap({ words, addresses }: Instance): void {
  for (let index = 0; index < (addresses.heap ?? 0) / 4; index++) {
    const [table = 0, tableBytes = 0, ...rest] = words.subarray(index, index + 7);
    const pool = rest.find(
      (start, next) => (rest[next + 1] ?? 0) - start === tableBytes * 4 * BLOCK_BYTES,
    );
    if (tableBytes < 1000 || pool === undefined) continue;
    // The frames' stack is allocated just before the heap.
    Object.assign(addresses, {
      table,
      tableBytes,
      pool,
      frames: table - 8 - 4 * FRAME_STACK_WORDS,
    });
    return;
  }
  throw new Error("MicroPython's heap was not found");
}

/** MicroPython allows itself 32 KB of the C stack, which is 150 calls. That limit follows the stack's top. */
function raiseStackLimit({ words }: Instance): void {
  const isTop = (word: number, index: number): boolean =>
    word > MEMORY_BYTES - 1024 &&
    word <= MEMORY_BYTES &&
    Math.abs((words[index + 1] ?? 0) - 32_768) < 4096;
  const top = words.findIndex(isTop);
  if (top < 0) throw new Error("MicroPython's stack limit was not found");
  words[top + 1] = (STACK_BYTES * 3) / 4;
}

function freeBlocks({
  bytes,
  words,
  addresses: { table = 0, tableBytes = 0, pool = 0 },
}: Instance): Range[] {
  const free: Range[] = [];
  const blocks = 4 * tableBytes;
  let start = 0;
  for (let block = 0; block < blocks; block++) {
    if (block % 16 === 0 && words[(table + block / 4) / 4] === 0) block += 15;
    else if (((bytes[table + (block >> 2)] as number) >> (2 * (block & 3))) & 3) {
      if (start < block) free.push([pool + start * BLOCK_BYTES, pool + block * BLOCK_BYTES]);
      start = block + 1;
    }
  }
  return [...free, [pool + start * BLOCK_BYTES, pool + blocks * BLOCK_BYTES]];
}

export const microPython: Interpreter = {
  exports: { malloc: "malloc", constructors: "__wasm_call_ctors" },
  fuelAfterInterrupt: 30_000,

  imports: (instance) => ({
    env: {
      lookup_attr(_object: number, name: number, out: number): number {
        if (textAt(instance, name) !== "host") return 0;
        instance.words.set([KIND.hostObject, 2], out / 4);
        return 1;
      },
      call1(_function: number, _method: number, value: number, out: number): void {
        if (wordAt(instance, value) !== KIND.string) throw new Crash("fault");
        const [address, length] = allocate(instance, instance.ask(readString(instance, value)));
        instance.words.set([KIND.string, length, address], out / 4);
      },
      js_check_existing: () => -1,
      proxy_js_free_obj: () => {},
      mp_js_random_u32: () => 0,
      emscripten_resize_heap: () => 0,
      __syscall_stat64: () => NO_SUCH_FILE,
      __syscall_openat: () => NO_SUCH_FILE,
    },
    wasi_snapshot_preview1: {
      fd_write(_file: number, parts: number, count: number, written: number): number {
        let total = 0;
        for (let part = parts; part < parts + 8 * Math.min(count, 2); part += 8) {
          instance.write(textAt(instance, wordAt(instance, part), wordAt(instance, part + 4)));
          total += wordAt(instance, part + 4);
        }
        instance.words[written / 4] = total;
        return 0;
      },
    },
  }),

  start(instance, preludes) {
    const { addresses } = instance;
    const out = instance.call("malloc", 12);
    addresses.out = out;
    instance.call("mp_js_init", FRAME_STACK_WORDS, HEAP_BYTES);
    instance.call("proxy_c_init");
    findHeap(instance);
    raiseStackLimit(instance);
    for (const source of preludes) {
      const [address, length] = allocate(instance, source);
      instance.call("mp_js_do_exec", address, length, out);
      instance.call("free", address);
      if (wordAt(instance, out) === KIND.exception) throw new Error(readString(instance, out));
    }
    instance.call("mp_js_do_import", allocate(instance, "__main__")[0], out);
    instance.call(
      "proxy_c_to_js_lookup_attr",
      wordAt(instance, out + 4),
      allocate(instance, "main")[0],
      out,
    );
    addresses.main = wordAt(instance, out + 4);
  },

  enter(instance) {
    const { main = 0, out = 0 } = instance.addresses;
    instance.call("proxy_c_to_js_call", main, 0, 0, out);
    // The prelude catches whatever the program raises, unless there is no memory left to report it.
    if (wordAt(instance, out) === KIND.exception) throw new Crash("memory");
  },

  interrupt: (instance) => void instance.call("mp_sched_keyboard_interrupt"),

  unused(instance) {
    const { frames = 0 } = instance.addresses;
    // The stack was at the start of the memory before the build moved it. A few words there are in use.
    return [[256, PAGE_BYTES], [frames, frames + 4 * FRAME_STACK_WORDS], ...freeBlocks(instance)];
  },

  lineAt(instance, place) {
    if (typeof place === "number") return place;
    const [used, globals] = Array.isArray(place) ? place : [];
    return currentLine(
      instance,
      instance.addresses.frames ?? 0,
      Math.min(Number(used), 4 * FRAME_STACK_WORDS),
      globals,
    );
  },
};
