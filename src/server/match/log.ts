// A match on disk: its header and level, written once, and a row per step.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Header, MatchState, Step } from "../../engine/match/state.ts";
import { applyPatch, type Patch } from "../../engine/patch.ts";
import { inStorage } from "../answers.ts";

/** The layout of rows and of MatchState. Every row carries it. */
export const FORMAT = 1;
/** Rows at multiples of this carry the whole state, which bounds waking and seeking. */
export const KEYFRAME_EVERY = 64;
/** Shorter JSON gains too little from compression. */
const COMPRESS_FROM = 1024;

export interface Entry {
  input: Step["input"];
  events: unknown[];
  /** From the state before to the one after. Absent where the row has a keyframe of a new version. */
  patch?: Patch;
}

export interface Row {
  seq: number;
  entry: Entry;
  state: MatchState;
}

export interface StoredLevel {
  stateVersion: number;
  level: unknown;
}

type Packed = string | ArrayBuffer;
type StoredRow = { seq: number; format: number; entry: Packed; keyframe: Packed | null };

function pack(value: unknown): Packed {
  const text = JSON.stringify(value);
  return text.length < COMPRESS_FROM
    ? text
    : new Uint8Array(deflateRawSync(text, { level: 1 })).buffer;
}

function unpack<T>(format: number, data: Packed): T {
  if (format > FORMAT) throw new Error(`Storage format ${format} is from a later release`);
  return JSON.parse(typeof data === "string" ? data : inflateRawSync(data).toString());
}

export class MatchLog {
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** Reading an unknown match must not create its tables, or each mistyped link would be stored. */
  get exists(): boolean {
    return this.#query("SELECT 1 FROM sqlite_master WHERE name = 'log'").length > 0;
  }

  get header(): Header | null {
    return this.#fixed("header");
  }

  get level(): StoredLevel | null {
    return this.#fixed("level");
  }

  get firstSeq(): number {
    return this.#query<{ seq: number }>("SELECT min(seq) AS seq FROM log")[0]?.seq ?? 0;
  }

  get lastSeq(): number {
    return this.#query<{ seq: number }>("SELECT max(seq) AS seq FROM log")[0]?.seq ?? 0;
  }

  /** Writes the row, and whatever comes with it, all or nothing. */
  append({ seq, entry, state }: Row, also: { header?: Header; level?: StoredLevel } = {}): void {
    const whole = seq % KEYFRAME_EVERY === 0 || entry.patch === undefined;
    const insert = (): void => {
      const keyframe = whole ? pack(state) : null;
      this.#query("INSERT INTO log VALUES (?, ?, ?, ?)", seq, FORMAT, pack(entry), keyframe);
    };
    const fixed = Object.entries(also).filter(([, value]) => value !== undefined);
    if (fixed.length === 0) {
      insert();
      return;
    }
    this.#storage.transactionSync(() => {
      if (also.header) this.#createTables();
      for (const [name, value] of fixed) {
        this.#query("INSERT INTO fixed VALUES (?, ?, ?)", name, FORMAT, pack(value));
      }
      insert();
    });
  }

  /** The rows from `start` on, each with the state after it. Rules are never run again. */
  *rows(start: number): Generator<Row> {
    let state: MatchState | undefined;
    let from = start - (start % KEYFRAME_EVERY);
    for (;;) {
      const batch = this.#query<StoredRow>(
        "SELECT * FROM log WHERE seq >= ? ORDER BY seq LIMIT ?",
        from,
        KEYFRAME_EVERY,
      );
      for (const { seq, format, entry: packed, keyframe } of batch) {
        const entry = unpack<Entry>(format, packed);
        state =
          keyframe === null ? applyPatch(state, entry.patch) : unpack<MatchState>(format, keyframe);
        if (state && seq >= start) yield { seq, entry, state };
        from = seq + 1;
      }
      if (batch.length < KEYFRAME_EVERY) return;
    }
  }

  /** The state after row `seq`, a multiple of KEYFRAME_EVERY. */
  keyframe(seq: number): MatchState | null {
    const [row] = this.#query<StoredRow>("SELECT format, keyframe FROM log WHERE seq = ?", seq);
    return row?.keyframe ? unpack(row.format, row.keyframe) : null;
  }

  /** Keeps only `last`. Dropping the table is one write, where deleting costs one per row. */
  dropHistory(last: Omit<Row, "entry">): void {
    this.#storage.transactionSync(() => {
      this.#query("DROP TABLE log");
      this.#createTables();
      this.append({ ...last, entry: { input: { type: "dropReplay" }, events: [] } });
    });
  }

  // An index, AUTOINCREMENT or a text key with a rowid would each double the rows billed per insert.
  #createTables(): void {
    this.#query(`
      CREATE TABLE IF NOT EXISTS fixed (name TEXT PRIMARY KEY, format INTEGER, data BLOB) WITHOUT ROWID;
      CREATE TABLE log (seq INTEGER PRIMARY KEY, format INTEGER, entry BLOB, keyframe BLOB)`);
  }

  #fixed<T>(name: string): T | null {
    const [row] = this.#query<{ format: number; data: Packed }>(
      "SELECT * FROM fixed WHERE name = ?",
      name,
    );
    return row ? unpack(row.format, row.data) : null;
  }

  #query<T extends Record<string, SqlStorageValue>>(
    sql: string,
    ...values: SqlStorageValue[]
  ): T[] {
    return inStorage(() => this.#storage.sql.exec<T>(sql, ...values).toArray());
  }
}
