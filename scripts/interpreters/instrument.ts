// Rewrites an interpreter, in WebAssembly's text format, so that it runs on fuel and in a fixed memory.
import { MEMORY_BYTES, PAGE_BYTES, STACK_BYTES } from "../../src/programs/sandbox/layout.ts";

/** Copying or filling this many bytes costs one unit of fuel. It is a power of two. */
const BYTES_PER_FUEL = 32;

/** Replaces text that must be there. The patterns fit the pinned versions, and a newer one fails here. */
export function replaced(text: string, pattern: RegExp, replacement: string): string {
  const result = text.replace(pattern, replacement);
  if (result === text) throw new Error(`The interpreter has no ${pattern}`);
  return result;
}

/** Adds functions, globals or exports to the module. */
export function extended(text: string, fields: string): string {
  return `${text.slice(0, text.lastIndexOf(")"))}\n${fields})`;
}

function burn(amount: string): string {
  return `(global.set $fuel (i32.sub (global.get $fuel) ${amount}))
    (if (i32.lt_s (global.get $fuel) (i32.const 0)) (then (call $outOfFuel)))`;
}

function metered(name: "copy" | "fill"): string {
  return `(func $${name} (param i32 i32 i32)
    ${burn(`(i32.shr_u (local.get 2) (i32.const ${Math.log2(BYTES_PER_FUEL)}))`)}
    (memory.${name} (local.get 0) (local.get 1) (local.get 2)))`;
}

/**
 * Each turn of a loop costs a unit of fuel, and so does each call of a function that calls others. That
 * also bounds the interpreter's built-in functions. The stack moves to the end of the memory, where its
 * limit is checked, and the heap ends below it. `$global$0` is the stack pointer.
 */
export function instrument(original: string): string {
  const [pages, heapPages] = [MEMORY_BYTES / PAGE_BYTES, (MEMORY_BYTES - STACK_BYTES) / PAGE_BYTES];
  const unit = burn("(i32.const 1)");
  const [head = "", ...functions] = original.split("\n (func ");
  const charged = functions.map((text) =>
    text.includes("(call")
      ? text.replace(/^.*(\n {2}\(local .*)*/, (start) => `${start}\n${unit}`)
      : text,
  );
  let text = [head, ...charged].join("\n (func ");
  text = replaced(text, /\(loop .*$/gm, `$&\n${unit.replaceAll("$", "$$$$")}`);
  text = replaced(text, /\(memory\.(copy|fill)$/gm, "(call $$$1");
  text = replaced(text, /\(global\.set \$global\$0$/gm, "(call $$setStack");
  text = replaced(text, /\(memory\.size\)/, `(i32.const ${heapPages})`);
  text = replaced(text, /\(memory (\$\S+) \d+ \d+\)/, `(memory $1 ${pages} ${pages})`);
  text = replaced(
    text,
    /^ \(import /m,
    ` (import "sandbox" "outOfFuel" (func $$outOfFuel))
    (import "sandbox" "outOfStack" (func $$outOfStack))\n$&`,
  );
  return extended(
    text,
    `(global $fuel (mut i32) (i32.const ${2 ** 30}))
    (export "fuel" (global $fuel))
    (export "stack" (global $global$0))
    (func $setStack (param i32)
      (if (i32.lt_u (local.get 0) (i32.const ${MEMORY_BYTES - STACK_BYTES + 1024})) (then (call $outOfStack)))
      (global.set $global$0 (local.get 0)))
    ${metered("copy")}
    ${metered("fill")}`,
  );
}
