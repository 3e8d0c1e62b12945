// Everything that is stored carries the version of its format. A chain of migrations brings it up to
// date in memory when it is read. It is written in the new format only with its next change, in that
// change's transaction, so an interruption leaves either the old value or the new one.

export interface MigrationChain {
  /** Names the stored thing in errors. */
  name: string;
  /** The version that this release writes. */
  version: number;
  /**
   * `steps[n]` takes version n and returns version n + 1. It must not change its argument, nor use code or
   * defaults that a later version may change.
   */
  steps: Readonly<Record<number, (stored: never) => unknown>>;
}

/** The step for a value that stayed as it was when its format's version rose. */
export function unchanged(stored: unknown): unknown {
  return stored;
}

export function requireKnownVersion({ name, version }: MigrationChain, stored: number): void {
  if (stored > version) throw new Error(`${name} has version ${stored}, from a later release`);
}

/** Returns `stored` itself if it is already current. */
export function migrate<Current>(chain: MigrationChain, stored: unknown, from: number): Current {
  requireKnownVersion(chain, from);
  let value = stored;
  for (let version = from; version < chain.version; version++) {
    const step = chain.steps[version];
    if (!step) throw new Error(`${chain.name} has no migration from version ${version}`);
    value = step(value as never);
  }
  return value as Current;
}
