import { type Fields, isFields, own, put } from "./json.ts";

/**
 * The difference between two JSON values, as the log stores it and as clients are sent it.
 * A primitive replaces; `[value]` replaces with an object or array; `[]` deletes a key;
 * an object patches an object by key, or an array by index.
 */
export type Patch = string | number | boolean | null | [] | [unknown] | { [key: string]: Patch };

const LAST_DIGIT = "9".charCodeAt(0);

type Changes = Record<string, Patch>;
type Diff = (before: unknown, after: unknown) => Patch | undefined;

/** Returns the patch from `before` to `after`, or undefined if they are equal. `inner` compares their fields. */
export function diff(before: unknown, after: unknown, inner: Diff = diff): Patch | undefined {
  if (before === after) return undefined;
  if (typeof after !== "object" || after === null)
    return after === undefined ? [] : (after as Patch);
  if (isFields(before) && isFields(after)) return diffFields(before, after, inner);
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    return diffItems(before, after);
  }
  return [after];
}

/**
 * A tick spends more time here than anywhere else. V8 keeps whole-number keys apart from names, and a loop that meets both
 * is slow for both. So each kind has its own loop, which the first key selects. Both loops are correct for any object.
 */
function diffFields(before: Fields, after: Fields, inner: Diff): Changes | undefined {
  const oldKeys = Object.keys(before);
  if ((oldKeys[0]?.charCodeAt(0) ?? 0) <= LAST_DIGIT)
    return diffEntities(before, after, oldKeys, inner);
  let changes: Changes | undefined;
  let unmatched = oldKeys.length;
  for (const key in after) {
    const value = after[key];
    const old = before[key];
    // Only a name that every object has, such as `constructor`, can be read without being there.
    const inherited = typeof old === "function" || old === Object.prototype;
    if (old !== undefined && !inherited) unmatched--;
    if (old !== value) changes = noted(changes, key, inner(inherited ? undefined : old, value));
  }
  return unmatched === 0 ? changes : withDeletions(changes, before, after);
}

/** Most keys keep their places in the list, and need no looking up. */
function diffEntities(
  before: Fields,
  after: Fields,
  oldKeys: string[],
  inner: Diff,
): Changes | undefined {
  const olds = Object.values(before);
  const keys = Object.keys(after);
  const values = Object.values(after);
  let changes: Changes | undefined;
  let unmatched = oldKeys.length;
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index] as string;
    const old = key === oldKeys[index] ? olds[index] : own(before, key);
    if (old !== undefined) unmatched--;
    if (old !== values[index]) changes = noted(changes, key, inner(old, values[index]));
  }
  return unmatched === 0 ? changes : withDeletions(changes, before, after);
}

function noted(
  changes: Changes | undefined,
  key: string,
  patch: Patch | undefined,
): Changes | undefined {
  if (patch === undefined) return changes;
  const all = changes ?? {};
  put(all, key, patch);
  return all;
}

function withDeletions(
  changes: Changes | undefined,
  before: Fields,
  after: Fields,
): Changes | undefined {
  return Object.keys(before)
    .filter((key) => !Object.hasOwn(after, key) && before[key] !== undefined)
    .reduce((all, key) => noted(all, key, []), changes);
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

/**
 * Returns a `diff` for many pairs of values that hold the same objects one or two levels down, as viewers'
 * replies do. Such a part is compared once, and its patch is shared in turn.
 */
export function sharingDiff(): Diff {
  const known = new Map<unknown, { before: unknown; patch: Patch | undefined }>();
  const once =
    (inner: Diff): Diff =>
    (before, after) => {
      if (typeof after !== "object") return diff(before, after);
      const met = known.get(after);
      if (met && met.before === before) return met.patch;
      const patch = diff(before, after, inner);
      known.set(after, { before, patch });
      return patch;
    };
  const parts = once(once(diff));
  return (before, after) => diff(before, after, parts);
}

/** Returns the patched value. `base` is not changed, and the result shares its unchanged parts. */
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
