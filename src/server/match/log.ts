// A match in storage. Its header and level are written once, and each step adds a row.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { HEADER_FORMAT, MATCH_FORMAT } from "../../engine/match/migrations.ts";
import type { Header, MatchState, Step } from "../../engine/match/state.ts";
import { migrate, requireKnownVersion } from "../../engine/migrations.ts";
import { applyPatch, type Patch } from "../../sdk/game/patch.ts";
import { inStorage } from "../platform/errors.ts";

/** Every row at a multiple of this has a keyframe, which is the whole state. That bounds waking and seeking. */
const KEYFRAME_EVERY = 64;
/** A row also gets a keyframe after this many characters of entries, since programs can make them large. */
const KEYFRAME_AFTER = 2_000_000;
const ROWS_PER_QUERY = 16;
/** Shorter JSON gains too little from compression. */
const COMPRESS_FROM = 1024;
/** A row of the log has two values, and stays under 1 MB. The platform refuses a row of 2 MB. */
const PART_BYTES = 490_000;

export interface Entry {
  input: Step["input"];
  events: unknown[];
  /** This turns the state before into the one after. The first row, and the first after a migration, have none. */
  patch?: Patch;
}

export interface Row {
  seq: number;
  entry: Entry;
  state: MatchState;
}

export interface ReadRow extends Row {
  /** The format of `state`, which may need migrating. */
  format: number;
  /** How many characters of entries were read to reach this row. */
  read: number;
}

interface StoredLevel {
  stateVersion: number;
  level: unknown;
}

/** A stored value is JSON, compressed JSON, or the number of its parts, which are rows of the table `fixed`. */
type Packed = string | ArrayBuffer | number;
type StoredRow = { seq: number; format: number; entry: Packed; keyframe: Packed | null };

function compress(text: string): string | ArrayBuffer {
  return text.length < COMPRESS_FROM
    ? text
    : new Uint8Array(deflateRawSync(text, { level: 1 })).buffer;
}

export class MatchLog {
  readonly #storage: DurableObjectStorage;
  /** The characters of the entries since the latest keyframe. */
  #sinceKeyframe = 0;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** Reading an unknown match must not create its tables, or each mistyped link would be stored. */
  get exists(): boolean {
    return this.#query("SELECT 1 FROM sqlite_master WHERE name = 'log'").length > 0;
  }

  get header(): Header | null {
    const stored = this.#fixed("header");
    return stored && migrate<Header>(HEADER_FORMAT, stored.value, stored.format);
  }

  get level(): StoredLevel | null {
    return this.#fixed<StoredLevel>("level")?.value ?? null;
  }

  get firstSeq(): number {
    return this.#query<{ seq: number }>("SELECT min(seq) AS seq FROM log")[0]?.seq ?? 0;
  }

  /** The rows that have a keyframe, in order. */
  get keyframeSeqs(): number[] {
    const rows = this.#query<{ seq: number }>(
      "SELECT seq FROM log WHERE keyframe IS NOT NULL ORDER BY seq",
    );
    return rows.map(({ seq }) => seq);
  }

  /** Call this once before `append`. */
  readLast(): ReadRow | undefined {
    const seq = this.#query<{ seq: number }>("SELECT max(seq) AS seq FROM log")[0]?.seq ?? 0;
    const [last] = this.rows(seq);
    this.#sinceKeyframe = last?.read ?? 0;
    return last;
  }

  /** Writes the row and whatever comes with it, in one transaction. Returns the length of its entry. */
  append({ seq, entry, state }: Row, also: { header?: Header; level?: StoredLevel } = {}): number {
    const text = JSON.stringify(entry);
    const sinceKeyframe = this.#sinceKeyframe + text.length;
    const hasKeyframe =
      seq % KEYFRAME_EVERY === 0 || entry.patch === undefined || sinceKeyframe > KEYFRAME_AFTER;
    this.#transaction(() => {
      if (also.header) this.#createTables();
      for (const [name, value] of Object.entries(also)) {
        if (value !== undefined) this.#insertFixed(name, this.#pack(name, JSON.stringify(value)));
      }
      const keyframe = hasKeyframe
        ? this.#pack(`log ${seq} keyframe`, JSON.stringify(state))
        : null;
      const packed = this.#pack(`log ${seq} entry`, text);
      this.#query(
        "INSERT INTO log VALUES (?, ?, ?, ?)",
        seq,
        MATCH_FORMAT.version,
        packed,
        keyframe,
      );
    });
    this.#sinceKeyframe = hasKeyframe ? 0 : sinceKeyframe;
    return text.length;
  }

  /**
   * Yields the rows from `start` on, each with the state after it. It applies patches and never runs rules.
   */
  *rows(start: number): Generator<ReadRow> {
    let state: MatchState | undefined;
    let read = 0;
    const [first] = this.#query<{ seq: number }>(
      "SELECT seq FROM log WHERE seq <= ? AND keyframe IS NOT NULL ORDER BY seq DESC LIMIT 1",
      start,
    );
    let from = first?.seq ?? 0;
    for (;;) {
      const batch = this.#query<StoredRow>(
        "SELECT * FROM log WHERE seq >= ? ORDER BY seq LIMIT ?",
        from,
        ROWS_PER_QUERY,
      );
      for (const row of batch) {
        const { seq, format } = row;
        const text = this.#unpack(`log ${seq} entry`, format, row.entry);
        const entry: Entry = JSON.parse(text);
        state = this.#keyframeOf(row) ?? applyPatch(state, entry.patch);
        read += text.length;
        if (state && seq >= start) yield { seq, entry, state, format, read };
        from = seq + 1;
      }
      if (batch.length < ROWS_PER_QUERY) return;
    }
  }

  /** The state after row `seq`, if that has a keyframe. */
  keyframe(seq: number): MatchState | null {
    const [row] = this.#query<StoredRow>(
      "SELECT seq, format, keyframe FROM log WHERE seq = ?",
      seq,
    );
    return row ? this.#keyframeOf(row) : null;
  }

  #keyframeOf({ seq, format, keyframe }: StoredRow): MatchState | null {
    return keyframe === null
      ? null
      : JSON.parse(this.#unpack(`log ${seq} keyframe`, format, keyframe));
  }

  /** Keeps only `last`. Dropping the table is one write, whereas deleting would cost one for each row. */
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

  #insertFixed(name: string, data: Packed): void {
    this.#query("INSERT INTO fixed VALUES (?, ?, ?)", name, MATCH_FORMAT.version, data);
  }

  #fixedRow<Data extends Packed>(name: string): { format: number; data: Data } | undefined {
    return this.#query<{ format: number; data: Data }>(
      "SELECT * FROM fixed WHERE name = ?",
      name,
    )[0];
  }

  #fixed<T>(name: string): { format: number; value: T } | null {
    const row = this.#fixedRow(name);
    if (!row) return null;
    return { format: row.format, value: JSON.parse(this.#unpack(name, row.format, row.data)) };
  }

  /** A value that is too large for a row is written in parts under its name. */
  #pack(name: string, text: string): Packed {
    const data = compress(text);
    if (typeof data === "string" || data.byteLength <= PART_BYTES) return data;
    const count = Math.ceil(data.byteLength / PART_BYTES);
    for (let part = 0; part < count; part++)
      this.#insertFixed(`${name} ${part}`, data.slice(part * PART_BYTES, (part + 1) * PART_BYTES));
    return count;
  }

  #unpack(name: string, format: number, data: Packed): string {
    requireKnownVersion(MATCH_FORMAT, format);
    if (typeof data === "string") return data;
    const bytes = typeof data === "number" ? this.#joinParts(name, data) : data;
    return inflateRawSync(bytes).toString();
  }

  #joinParts(name: string, count: number): Buffer {
    const parts = Array.from({ length: count }, (_, part) => {
      const row = this.#fixedRow<ArrayBuffer>(`${name} ${part}`);
      if (!row) throw new Error(`Part ${part} of ${name} is missing`);
      return new Uint8Array(row.data);
    });
    return Buffer.concat(parts);
  }

  /** The whole transaction is wrapped, because on a full disk the commit throws, and not the insert. */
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
