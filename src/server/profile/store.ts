// A profile in storage. It is one row, so that a change to any number of entries costs one write.
import type { Allowance } from "../../engine/allowance.ts";
import { type MigrationChain, migrate } from "../../engine/migrations.ts";
import { inStorage } from "../platform/errors.ts";
import { deleteRow, putRow } from "../platform/rows.ts";
import type { PushSubscription } from "./push.ts";

export interface StoredProfile {
  revision: number;
  /** The entries as JSON, encrypted with the profile's token. */
  encrypted: Uint8Array | null;
  subscriptions: PushSubscription[];
  /** Endpoints that their push service has dropped. A browser that offers one again must renew it. */
  dead: string[];
  /** This is null until the profile's holder has changed something. */
  allowance: Allowance | null;
  /** A deleted profile stays as an empty row, so that neither its code nor another device revives it. */
  deleted: boolean;
}

export const EMPTY_PROFILE: StoredProfile = {
  revision: 0,
  encrypted: null,
  subscriptions: [],
  dead: [],
  allowance: null,
  deleted: false,
};

const PROFILE_FORMAT: MigrationChain = {
  name: "The profile",
  version: 2,
  steps: {
    1: ({ sealed, ...stored }: { sealed: Uint8Array | null }) => ({
      ...EMPTY_PROFILE,
      ...stored,
      encrypted: sealed,
    }),
  },
};

/** The entries of a nearly full profile continue in a second row, which keeps each row under 1 MB. */
const FIRST_ROW_BYTES = 900_000;
const ROWS = { first: "profile", rest: "profile rest" };

export class ProfileStore {
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** Returns null if the profile was never stored. */
  read(): StoredProfile | null {
    const { kv } = this.#storage;
    const row = inStorage(() => kv.get<{ format: number }>(ROWS.first));
    if (!row) return null;
    const { format, ...stored } = row;
    const profile = migrate<StoredProfile>(PROFILE_FORMAT, stored, format);
    const rest = inStorage(() => kv.get<Uint8Array>(ROWS.rest));
    return profile.encrypted && rest
      ? { ...profile, encrypted: Buffer.concat([profile.encrypted, rest]) }
      : profile;
  }

  write(profile: StoredProfile): void {
    const { kv } = this.#storage;
    // Storing a view of a buffer would store the whole buffer, so each part is copied.
    const part = (start: number, end?: number): Uint8Array | null =>
      profile.encrypted && new Uint8Array(profile.encrypted.subarray(start, end));
    const rest = part(FIRST_ROW_BYTES);
    inStorage(() =>
      this.#storage.transactionSync(() => {
        putRow(kv, ROWS.first, {
          ...profile,
          encrypted: part(0, FIRST_ROW_BYTES),
          format: PROFILE_FORMAT.version,
        });
        if (rest?.length) putRow(kv, ROWS.rest, rest);
        else if (kv.get(ROWS.rest)) deleteRow(kv, ROWS.rest);
      }),
    );
  }
}
