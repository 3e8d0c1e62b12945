export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reads a key that may be a user's word, such as `constructor`. */
export function own<T>(fields: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}

/** Writes a key that may be a user's word. A plain assignment to `__proto__` would be lost. */
export function put<T>(fields: Record<string, T>, key: string, value: T): void {
  if (key !== "__proto__") fields[key] = value;
  else {
    const plain = { enumerable: true, writable: true, configurable: true };
    Object.defineProperty(fields, key, { value, ...plain });
  }
}

/** Makes a deep copy of plain JSON. Unlike `structuredClone`, it shares long strings. */
export function clone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(clone) as T;
  // Copies that are made key by key share one hidden class in V8. Those made with a spread do not, and are slower.
  const copy: Fields = {};
  for (const key in value) {
    const inner = value[key];
    put<unknown>(copy, key, typeof inner === "object" ? clone(inner) : inner);
  }
  return copy as T;
}

/** Makes a deep copy of an object, which shares the named fields with it. */
export function cloneExcept<T>(value: T, shared: readonly string[]): T {
  const copy: Fields = {};
  for (const key in value)
    put<unknown>(copy, key, shared.includes(key) ? value[key] : clone(value[key]));
  return copy as T;
}

/** Returns JSON text that is the same for equal values, whatever the order of their keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    isFields(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
}

/** Returns an item that must exist. If it does not, that is a bug, and this throws. */
export function at<T>(items: Readonly<Record<number, T>>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`Nothing at ${index}`);
  return item;
}

/**
 * Returns a `JSON.stringify` for many values that hold the same objects `depth` levels down, as viewers'
 * deltas do. Such a part is written once.
 */
export function sharingWriter(depth: number): (value: unknown) => string {
  const known = new Map<unknown, string>();
  function write(value: unknown, left: number): string {
    if (typeof value !== "object") return JSON.stringify(value);
    if (left > 0 && isFields(value)) {
      let text = "";
      for (const key in value) {
        if (value[key] === undefined) continue;
        text += `${text && ","}${JSON.stringify(key)}:${write(value[key], left - 1)}`;
      }
      return `{${text}}`;
    }
    const text = known.get(value) ?? JSON.stringify(value);
    known.set(value, text);
    return text;
  }
  return (value) => write(value, depth);
}
