import type { Command } from "commander";
import { readEconomy } from "../games/village/rules/economy/read.ts";
import type { Finding } from "../games/village/rules/economy/types.ts";
import { explainFinding } from "../games/village/text/en.ts";
import { readText } from "./arguments.ts";

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("read a Village economy, and list its warnings and errors")
    .argument("<file>", "the economy, as a text file")
    .option("--json", "print one JSON value")
    .action(run);
}

function explained(findings: Finding[]): { line: number; message: string }[] {
  return findings.map((finding) => ({ line: finding.line, message: explainFinding(finding) }));
}

function run(file: string, flags: { json?: boolean }): void {
  const reading = readEconomy(readText(file));
  const { resources, units } = reading;
  const [warnings, errors] = [explained(reading.warnings), explained(reading.errors)];
  const ok = errors.length === 0;
  process.exitCode = ok ? 0 : 1;
  if (flags.json) {
    console.log(JSON.stringify({ ok, resources, units, warnings, errors }));
    return;
  }
  for (const { line, message } of errors) console.log(`${file}:${line}: error: ${message}`);
  for (const { line, message } of warnings) console.log(`${file}:${line}: warning: ${message}`);
  if (ok)
    console.log(`Resources: ${resources.join(", ")}\nUnits: ${units.join(", ")}\nReady to play.`);
}
