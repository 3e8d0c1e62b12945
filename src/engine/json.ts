export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reads a key that may be a user's word, such as `constructor`. */
export function own<T>(fields: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}

/** Writes a key that may be a user's word: plain assignment to `__proto__` would be lost. */
export function put<T>(fields: Record<string, T>, key: string, value: T): void {
  if (key !== "__proto__") fields[key] = value;
  else {
    const plain = { enumerable: true, writable: true, configurable: true };
    Object.defineProperty(fields, key, { value, ...plain });
  }
}

/** A deep copy of plain JSON. Unlike `structuredClone`, it shares long strings. */
export function clone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(clone) as T;
  // A spread keeps the object's shape, and makes even `__proto__` a key that can be assigned.
  const copy = { ...value } as Fields;
  for (const key in copy) {
    const inner = copy[key];
    if (typeof inner === "object" && inner !== null) copy[key] = clone(inner);
  }
  return copy as T;
}

/** JSON text that is the same for equal values, whatever the order of their keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    isFields(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
}

/** An item that the rules guarantee to exist. A miss is a bug, and throws. */
export function at<T>(items: Readonly<Record<number, T>>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`Nothing at ${index}`);
  return item;
}
