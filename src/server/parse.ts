import { problem } from "../engine/problems.ts";

/** Deeper input would overflow the stack of whatever walks it next. */
const MAX_DEPTH = 32;

function fits(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => fits(inner, depth - 1));
}

export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw problem("malformed_json");
  }
  if (!fits(value, MAX_DEPTH)) {
    throw problem("invalid_request", { detail: `It nests deeper than ${MAX_DEPTH} levels.` });
  }
  return value;
}
