// A match on disk: its header and level, written once, and a row per step.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Header, MatchState, Step } from "../../engine/match/state.ts";
import { applyPatch, type Patch } from "../../engine/patch.ts";
import { inStorage } from "../answers.ts";

/**
 * The layout of rows and of MatchState. Every row carries it. Format 2 adds values in parts and
 * optional fields, so a row of format 1 is read as it is.
 */
export const FORMAT = 2;
/** Rows at multiples of this carry the whole state, which bounds waking and seeking. */
export const KEYFRAME_EVERY = 64;
/** Shorter JSON gains too little from compression. */
const COMPRESS_FROM = 1024;
/** The platform stores at most 2 MB in a row, and a row of the log has two values. */
const PART_BYTES = 900_000;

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

/** JSON, compressed JSON, or the number of its parts, which are rows of `fixed`. */
type Packed = string | ArrayBuffer | number;
type StoredRow = { seq: number; format: number; entry: Packed; keyframe: Packed | null };

function pack(value: unknown): string | ArrayBuffer {
  const text = JSON.stringify(value);
  return text.length < COMPRESS_FROM
    ? text
    : new Uint8Array(deflateRawSync(text, { level: 1 })).buffer;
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
    this.#transaction(() => {
      if (also.header) this.#createTables();
      for (const [name, value] of Object.entries(also)) {
        if (value !== undefined) this.#fix(name, this.#pack(name, value));
      }
      const keyframe = whole ? this.#pack(`log ${seq} keyframe`, state) : null;
      const packed = this.#pack(`log ${seq} entry`, entry);
      this.#query("INSERT INTO log VALUES (?, ?, ?, ?)", seq, FORMAT, packed, keyframe);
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
        const entry = this.#unpack<Entry>(`log ${seq} entry`, format, packed);
        state =
          keyframe === null
            ? applyPatch(state, entry.patch)
            : this.#unpack<MatchState>(`log ${seq} keyframe`, format, keyframe);
        if (state && seq >= start) yield { seq, entry, state };
        from = seq + 1;
      }
      if (batch.length < KEYFRAME_EVERY) return;
    }
  }

  /** The state after row `seq`, a multiple of KEYFRAME_EVERY. */
  keyframe(seq: number): MatchState | null {
    const [row] = this.#query<StoredRow>("SELECT format, keyframe FROM log WHERE seq = ?", seq);
    return row?.keyframe ? this.#unpack(`log ${seq} keyframe`, row.format, row.keyframe) : null;
  }

  /** Keeps only `last`. Dropping the table is one write, where deleting costs one per row. */
  dropHistory(last: Omit<Row, "entry">): void {
    this.#transaction(() => {
      this.#query("DROP TABLE log");
      this.#query("DELETE FROM fixed WHERE name LIKE 'log %'");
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

  #fix(name: string, data: Packed): void {
    this.#query("INSERT INTO fixed VALUES (?, ?, ?)", name, FORMAT, data);
  }

  #fixedRow<Data extends Packed>(name: string): { format: number; data: Data } | undefined {
    return this.#query<{ format: number; data: Data }>(
      "SELECT * FROM fixed WHERE name = ?",
      name,
    )[0];
  }

  #fixed<T>(name: string): T | null {
    const row = this.#fixedRow(name);
    return row ? this.#unpack(name, row.format, row.data) : null;
  }

  /** A value that is too large for a row is written in parts under its name. */
  #pack(name: string, value: unknown): Packed {
    const data = pack(value);
    if (typeof data === "string" || data.byteLength <= PART_BYTES) return data;
    const count = Math.ceil(data.byteLength / PART_BYTES);
    for (let part = 0; part < count; part++)
      this.#fix(`${name} ${part}`, data.slice(part * PART_BYTES, (part + 1) * PART_BYTES));
    return count;
  }

  #unpack<T>(name: string, format: number, data: Packed): T {
    if (format > FORMAT) throw new Error(`Storage format ${format} is from a later release`);
    if (typeof data === "string") return JSON.parse(data);
    const bytes = typeof data === "number" ? this.#joinParts(name, data) : data;
    return JSON.parse(inflateRawSync(bytes).toString());
  }

  #joinParts(name: string, count: number): Buffer {
    const parts = Array.from({ length: count }, (_, part) => {
      const row = this.#fixedRow<ArrayBuffer>(`${name} ${part}`);
      if (!row) throw new Error(`Part ${part} of ${name} is missing`);
      return new Uint8Array(row.data);
    });
    return Buffer.concat(parts);
  }

  /** On a full disk it is the transaction's end that throws. */
  #transaction(work: () => void): void {
    inStorage(() => this.#storage.transactionSync(work));
  }

  #query<T extends Record<string, SqlStorageValue>>(
    sql: string,
    ...values: SqlStorageValue[]
  ): T[] {
    return inStorage(() => this.#storage.sql.exec<T>(sql, ...values).toArray());
  }
}
