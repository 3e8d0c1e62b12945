// Builds the interpreters of Python and JavaScript into dist/interpreters. Each is instrumented, started
// once with its prelude, and carries the memory that this leaves in a section of its file.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { quickJs } from "../../src/programs/javascript/interpreter.ts";
import { microPython } from "../../src/programs/python/interpreter.ts";
import { Machine, START_SECTION } from "../../src/programs/sandbox/machine.ts";
import { instrument } from "./instrument.ts";
import { adaptMicroPython } from "./micropython.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = join(root, "dist", "interpreters");

const INTERPRETERS = [
  {
    language: "python",
    interpreter: microPython,
    binary: "@micropython/micropython-webassembly-pyscript/micropython.wasm",
    adapt: adaptMicroPython,
    preludes: ["library.py", "prelude.py"],
  },
  {
    language: "javascript",
    interpreter: quickJs,
    binary: "@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm",
    adapt: (text: string) => text,
    preludes: ["prelude.js.txt"],
  },
];

/** A build is made again when one of these changes. The third is the language's own folder. */
const INPUTS = ["scripts/interpreters", "src/programs/sandbox", "src/programs/"];

function hashOf(parts: Uint8Array[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);
}

function filesIn(path: string): Uint8Array[] {
  const entries = readdirSync(join(root, path), { withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map(({ name }) => readFileSync(join(root, path, name)));
}

for (const { language, interpreter, binary, adapt, preludes } of INTERPRETERS) {
  const original = readFileSync(join(root, "node_modules", binary));
  const stamp = hashOf([
    original,
    ...INPUTS.flatMap((path) => filesIn(path.replace(/\/$/, `/${language}`))),
  ]);
  const [file, stampFile] = [join(folder, `${language}.wasm`), join(folder, `${language}.stamp`)];
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) continue;

  const { default: binaryen } = await import("binaryen");
  const { Features } = binaryen;
  const features =
    Features.MutableGlobals |
    Features.NontrappingFPToInt |
    Features.BulkMemory |
    Features.BulkMemoryOpt |
    Features.SignExt |
    Features.ExceptionHandling;
  const read = binaryen.readBinary(original);
  read.setFeatures(features);
  const module = binaryen.parseText(adapt(instrument(read.emitText())));
  module.setFeatures(features);
  const code = new Uint8Array(module.emitBinary());
  const sources = preludes.map((name) =>
    readFileSync(join(root, "src", "programs", language, name), "utf8"),
  );
  const start = Machine.prepare(new WebAssembly.Module(code), interpreter, sources);
  // The id depends only on the result, so that a change to a comment restarts no stored program.
  const build = hashOf([code, Buffer.from(JSON.stringify(start))]);
  module.addCustomSection(START_SECTION, Buffer.from(JSON.stringify({ ...start, build })));
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, module.emitBinary());
  writeFileSync(stampFile, stamp);
}
