import type { Param, Params } from "../../sdk/game/text.ts";

/** A game's object. Two are equal if their ids are; a game may add plain JSON fields. */
export interface Thing {
  id: number;
  /** Messages call it `script.type.KIND`. */
  kind: string;
}

export type Value = number | boolean | null | Thing;

/** Ends the run. A game's words throw it too; its sentence is the message `script.CODE`. */
export class RunError extends Error {
  readonly code: string;
  readonly params: Params;

  constructor(code: string, params: Params = {}) {
    super(code);
    this.code = code;
    this.params = params;
  }
}

export function isThing(value: Value): value is Thing {
  return typeof value === "object" && value !== null;
}

function typeOf(value: Value): Param {
  if (isThing(value)) return { key: `script.type.${value.kind}` };
  return { key: `script.type.${value === null ? "null" : typeof value}` };
}

/** `wanted` names a message `script.type.WANTED`. */
export function wrongType(word: string, wanted: string, value: Value): RunError {
  const params = { word, wanted: { key: `script.type.${wanted}` }, found: typeOf(value) };
  return new RunError("wrong_type", params);
}

export function asNumber(word: string, value: Value): number {
  if (typeof value !== "number") throw wrongType(word, "number", value);
  return value;
}

export function asBoolean(word: string, value: Value): boolean {
  if (typeof value !== "boolean") throw wrongType(word, "boolean", value);
  return value;
}

export function equal(a: Value, b: Value): boolean {
  return isThing(a) && isThing(b) ? a.id === b.id : a === b;
}
