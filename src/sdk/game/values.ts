// The values that pass between a program and a game's words.
import type { Param, Params } from "./text.ts";

/** Two objects are equal if their ids are. A game may add fields of plain JSON. */
export interface GameObject {
  id: number;
  /** Error messages name the kind with the message `script.type.KIND`. */
  kind: string;
}

export type Value = number | boolean | null | GameObject;

/** Ends a program's run. Its author reads the message `script.CODE`. */
export class RunError extends Error {
  readonly code: string;
  readonly params: Params;

  constructor(code: string, params: Params = {}) {
    super(code);
    this.code = code;
    this.params = params;
  }
}

export function isGameObject(value: Value): value is GameObject {
  return typeof value === "object" && value !== null;
}

function typeName(value: Value): Param {
  if (isGameObject(value)) return { key: `script.type.${value.kind}` };
  return { key: `script.type.${value === null ? "null" : typeof value}` };
}

/** The error names the wanted type with the message `script.type.WANTED`. */
export function wrongType(word: string, wanted: string, value: Value): RunError {
  const params = { word, wanted: { key: `script.type.${wanted}` }, found: typeName(value) };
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
