// Changes MicroPython where it differs from the Python that pupils are taught, and makes its calls faster.
import { extended, replaced } from "./instrument.ts";

/** The package has no names, so these were found by what the functions do. */
const FUNCTIONS = { initMap: "$393", subscript: "$428", setThrew: "$1471" };
const DICT_TYPE = 94160;
/** This flag makes a map keep its keys in the order of their insertion. */
const ORDERED = 4;

function escaped(name: string): string {
  return name.replace("$", "\\$");
}

/**
 * Emscripten implements `longjmp` with JavaScript exceptions, so every call of Python's virtual machine
 * would pass through JavaScript. WebAssembly's own exceptions do the same several times as fast.
 */
function withNativeJumps(original: string): string {
  const added = ["(tag $jump)"];
  const invokes = /^ \(import "env" "invoke_(\w+)" \(func ([$\w]+).*$/gm;
  for (const [, signature = "", name] of original.matchAll(invokes)) {
    const result = signature.startsWith("i") ? "(result i32)" : "";
    const values = [...signature.slice(1)].map((_, index) => `(local.get ${index + 1})`);
    added.push(`(func ${name} (param ${"i32 ".repeat(signature.length)}) ${result} (local $stack i32)
      (local.set $stack (global.get $global$0))
      (try ${result}
        (do (call_indirect $0 (param ${"i32 ".repeat(values.length)}) ${result} ${values.join(" ")} (local.get 0)))
        (catch $jump
          (global.set $global$0 (local.get $stack))
          (call ${FUNCTIONS.setThrew} (i32.const 1) (i32.const 0))
          ${result && "(i32.const 0)"})))`);
  }
  const jump = /^ \(import "env" "_emscripten_throw_longjmp" \(func ([$\w]+).*$/m;
  added.push(`(func ${jump.exec(original)?.[1]} (throw $jump))`);
  return extended(replaced(replaced(original, invokes, ""), jump, ""), added.join("\n"));
}

function withOrderedDicts(original: string): string {
  const creation = new RegExp(
    `(\\(i32.const ${DICT_TYPE}\\)\\s*\\)\\s*\\(call )${escaped(FUNCTIONS.initMap)}\\b`,
    "g",
  );
  return extended(
    replaced(original, creation, "$1$$initOrderedMap"),
    `(func $initOrderedMap (param i32 i32)
      (call ${FUNCTIONS.initMap} (local.get 0) (local.get 1))
      (i32.store (local.get 0) (i32.or (i32.load (local.get 0)) (i32.const ${ORDERED}))))`,
  );
}

/**
 * MicroPython refuses a slice with a step, such as `text[::-1]`, of a string or a tuple. This hands such a
 * slice to a Python function. library.py writes five words at address 16: the types of slices, strings and
 * tuples, that function, and the table index of what calls it. Its two arguments go after them.
 */
function withSteppedSlices(original: string): string {
  const word = (index: number): string => `(i32.load (i32.const ${16 + 4 * index}))`;
  const hasType = (value: string, type: string): string =>
    `(if (result i32) (i32.and ${value} (i32.const 3)) (then (i32.const 0)) (else (i32.eq (i32.load ${value}) ${type})))`;
  const [base, index] = ["(local.get 0)", "(local.get 1)"];
  const [none, loading, internedTag] = [6, 4, 2];
  return extended(
    replaced(
      original,
      new RegExp(`\\(func ${escaped(FUNCTIONS.subscript)} `),
      "(func $$plainSubscript ",
    ),
    `(func ${FUNCTIONS.subscript} (param i32 i32 i32) (result i32)
      (block $plain
        (br_if $plain (i32.eqz ${hasType(index, word(0))}))
        (br_if $plain (i32.ne (local.get 2) (i32.const ${loading})))
        (br_if $plain (i32.eq (i32.load offset=12 ${index}) (i32.const ${none})))
        (br_if $plain (i32.eqz (i32.or
          (i32.eq (i32.and ${base} (i32.const 7)) (i32.const ${internedTag}))
          (i32.or ${hasType(base, word(1))} ${hasType(base, word(2))}))))
        (i32.store (i32.const 36) ${base})
        (i32.store (i32.const 40) ${index})
        (return (call_indirect $0 (param i32 i32 i32 i32) (result i32)
          ${word(3)} (i32.const 2) (i32.const 0) (i32.const 36) ${word(4)})))
      (call $plainSubscript ${base} ${index} (local.get 2)))`,
  );
}

export function adaptMicroPython(original: string): string {
  return withNativeJumps(withSteppedSlices(withOrderedDicts(original)));
}
