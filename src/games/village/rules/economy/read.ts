import { readKinds } from "./kinds.ts";
import { readNames } from "./names.ts";
import { outline } from "./syntax.ts";
import { tokenise } from "./tokens.ts";
import type { Finding, Reading, Report } from "./types.ts";
import { review } from "./validate.ts";
import { FORMAT_LIMITS } from "./vocabulary.ts";

const QUOTED_LENGTH = 60;

function collector(findings: Finding[]): Report {
  return (line, code, params = {}) => {
    if (typeof params.word === "string") params.word = params.word.slice(0, QUOTED_LENGTH);
    if (findings.length < FORMAT_LIMITS.findings) findings.push({ line, code, params });
  };
}

function utf8Length(text: string): number {
  // Each escape stands for one byte.
  return encodeURI(text.replace(/\p{Cs}/gu, "?")).replace(/%../g, "?").length;
}

/** Answers any text with an economy or with errors. */
export function readEconomy(text: string): Reading {
  const reading: Reading = { economy: null, resources: [], units: [], warnings: [], errors: [] };
  const { warnings, errors } = reading;
  const reporter = { warn: collector(warnings), fail: collector(errors) };
  const hopeless = (): boolean => errors.length >= FORMAT_LIMITS.findings;

  if (text.length > FORMAT_LIMITS.bytes || utf8Length(text) > FORMAT_LIMITS.bytes)
    reporter.fail(1, "too_long", { most: FORMAT_LIMITS.bytes / 1024 });
  else if (/[\0\ufffd]/.test(text.replace(/#.*/g, ""))) reporter.fail(1, "not_utf8");
  if (errors.length > 0) return reading;

  const file = outline(tokenise(text), reporter.fail, hopeless);
  if (file.resources.length === 0 && errors.length === 0) reporter.fail(1, "no_resources");
  const names = readNames(file, reporter);
  const economy = { resources: names.resources, kinds: readKinds(names, reporter, hopeless) };
  // An earlier error may be what hides a root or a maker, so the whole is judged only without one.
  const lines = names.units.map(({ line }) => line);
  if (errors.length === 0) review(economy, lines, reporter);

  for (const findings of [warnings, errors]) findings.sort((a, b) => a.line - b.line);
  return {
    ...reading,
    economy: errors.length === 0 ? economy : null,
    resources: economy.resources.map(({ name }) => name),
    units: economy.kinds.map(({ name }) => name),
  };
}
