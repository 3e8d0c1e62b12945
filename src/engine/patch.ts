import { type Fields, isFields, own, put } from "./json.ts";

/**
 * The difference between two JSON values, for the log and the wire.
 * A primitive replaces; `[value]` replaces with an object or array; `[]` deletes a key;
 * an object patches an object by key, or an array by index.
 */
export type Patch = string | number | boolean | null | [] | [unknown] | { [key: string]: Patch };

type Changes = Record<string, Patch>;

/** The patch from `before` to `after`, or undefined if they are equal. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (typeof after !== "object" || after === null)
    return after === undefined ? [] : (after as Patch);
  if (isFields(before) && isFields(after)) return diffFields(before, after);
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    return diffItems(before, after);
  }
  return [after];
}

/** A tick's hottest code. `for…in` lists keys without allocating, and plain JSON inherits none. */
function diffFields(before: Fields, after: Fields): Changes | undefined {
  let changes: Changes | undefined;
  let unmatched = 0;
  for (const _ in before) unmatched++;
  for (const key in after) {
    const value = after[key];
    const old = before[key];
    // Only a name that every object has, such as `constructor`, can be read without being there.
    const inherited = typeof old === "function" || old === Object.prototype;
    if (old !== undefined && !inherited) unmatched--;
    if (old === value) continue;
    const patch = diff(inherited ? undefined : old, value);
    if (patch === undefined) continue;
    changes ??= {};
    put(changes, key, patch);
  }
  if (unmatched === 0) return changes;
  for (const key in before) {
    if (Object.hasOwn(after, key) || before[key] === undefined) continue;
    changes ??= {};
    put<Patch>(changes, key, []);
  }
  return changes;
}

function diffItems(before: unknown[], after: unknown[]): Changes | undefined {
  let changes: Changes | undefined;
  for (let index = 0; index < after.length; index++) {
    if (before[index] === after[index]) continue;
    const patch = diff(before[index], after[index]);
    if (patch === undefined) continue;
    changes ??= {};
    changes[index] = patch;
  }
  return changes;
}

/** The patched value. `base` is left alone, and shares whatever did not change. */
export function applyPatch<T>(base: T, patch: Patch | undefined): T {
  if (patch === undefined) return base;
  if (Array.isArray(patch)) return patch[0] as T;
  if (typeof patch !== "object" || patch === null) return patch as T;
  const copy = (Array.isArray(base) ? [...base] : { ...base }) as Fields;
  for (const [key, inner] of Object.entries(patch)) {
    const value = applyPatch(own(copy, key), inner);
    if (value === undefined) delete copy[key];
    else put<unknown>(copy, key, value);
  }
  return copy as T;
}
