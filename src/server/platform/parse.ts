import { problem } from "../../engine/problems.ts";

/** Input that nests deeper could overflow the stack of the code that walks through it. */
const MAX_DEPTH = 32;

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  if (depth === 0) return false;
  // A picture has 40,000 numbers, and a call for each would use much of a Worker's 10 ms.
  for (const inner of Array.isArray(value) ? value : Object.values(value))
    if (typeof inner === "object" && !isShallow(inner, depth - 1)) return false;
  return true;
}

export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw problem("malformed_json");
  }
  if (!isShallow(value, MAX_DEPTH)) {
    throw problem("invalid_request", { detail: `It nests deeper than ${MAX_DEPTH} levels.` });
  }
  return value;
}
