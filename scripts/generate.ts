// Generates the script language's parser, unless it is up to date.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const grammar = readFileSync(
  new URL("../src/programs/script/grammar.peggy", import.meta.url),
  "utf8",
);
const target = new URL("../src/programs/script/parser.generated.ts", import.meta.url);
const header = `// @ts-nocheck ${createHash("sha256").update(grammar).digest("hex")}\n`;

if (!existsSync(target) || !readFileSync(target, "utf8").startsWith(header)) {
  const { default: peggy } = await import("peggy");
  writeFileSync(target, header + peggy.generate(grammar, { output: "source", format: "es" }));
}
