import { readKinds } from "./kinds.ts";
import { readNames } from "./names.ts";
import { parseOutline } from "./syntax.ts";
import { tokenise } from "./tokens.ts";
import type { Finding, Reading, Report } from "./types.ts";
import { validateEconomy } from "./validate.ts";
import { FORMAT_LIMITS } from "./vocabulary.ts";

const QUOTED_LENGTH = 60;

function reportInto(findings: Finding[]): Report {
  return (line: number, code: string, params: Finding["params"] = {}) => {
    if (typeof params.word === "string") params.word = params.word.slice(0, QUOTED_LENGTH);
    if (findings.length < FORMAT_LIMITS.findings) findings.push({ line, code, params });
  };
}

function utf8Length(text: string): number {
  // Each percent escape stands for one byte.
  return encodeURI(text.replace(/\p{Cs}/gu, "?")).replace(/%../g, "?").length;
}

/** Returns an economy or a list of errors for any text, and never throws. */
export function readEconomy(text: string): Reading {
  const reading: Reading = { economy: null, resources: [], units: [], warnings: [], errors: [] };
  const { warnings, errors } = reading;
  const reporter = { warn: reportInto(warnings), fail: reportInto(errors) };
  const hasTooManyErrors = (): boolean => errors.length >= FORMAT_LIMITS.findings;

  if (text.length > FORMAT_LIMITS.bytes || utf8Length(text) > FORMAT_LIMITS.bytes)
    reporter.fail(1, "too_long", { most: FORMAT_LIMITS.bytes / 1024 });
  else if (/[\0\ufffd]/.test(text.replace(/#.*/g, ""))) reporter.fail(1, "not_utf8");
  if (errors.length > 0) return reading;

  const file = parseOutline(tokenise(text), reporter.fail, hasTooManyErrors);
  if (file.resources.length === 0 && errors.length === 0) reporter.fail(1, "no_resources");
  const names = readNames(file, reporter);
  const economy = {
    resources: names.resources,
    kinds: readKinds(names, reporter, hasTooManyErrors),
  };
  // An earlier error may have hidden a root or a maker, so the economy as a whole is checked only
  // if there is none.
  const lines = names.units.map(({ line }) => line);
  if (errors.length === 0) validateEconomy(economy, lines, reporter);

  for (const findings of [warnings, errors]) findings.sort((a, b) => a.line - b.line);
  return {
    ...reading,
    economy: errors.length === 0 ? economy : null,
    resources: economy.resources.map(({ name }) => name),
    units: economy.kinds.map(({ name }) => name),
  };
}
