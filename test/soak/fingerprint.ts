import { hash } from "node:crypto";
import { canonical } from "../../src/sdk/game/json.ts";

/** A patch leaves the objects that it does not change, such as the level, so each is hashed once. */
const known = new WeakMap();

/** Two JSON values have the same fingerprint if they are equal. `depth` says how deep shared parts are looked for. */
export function fingerprint(value, depth = 2) {
  if (typeof value !== "object" || value === null) return value;
  if (!known.has(value)) {
    const isSplit = depth > 0 && !Array.isArray(value);
    const parts = isSplit
      ? Object.fromEntries(
          Object.entries(value).map(([key, part]) => [key, fingerprint(part, depth - 1)]),
        )
      : value;
    known.set(value, hash("sha1", canonical(parts)));
  }
  return known.get(value);
}
