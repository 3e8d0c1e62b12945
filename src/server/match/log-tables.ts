// Keeps a match's log in its Durable Object's database.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { MATCH_FORMAT } from "../../engine/match/migrations.ts";
import { requireKnownVersion } from "../../engine/migrations.ts";
import type { LogStorage, Text, TextRow } from "../../service/log.ts";
import { inStorage } from "../platform/errors.ts";
import { runSql } from "../platform/rows.ts";

const ROWS_PER_QUERY = 16;
/** Shorter JSON gains too little from compression. */
const COMPRESS_FROM = 1024;
/** A row of the log has two values, and stays under 1 MB. The platform refuses a row of 2 MB. */
const PART_BYTES = 490_000;

/** A stored value is JSON, compressed JSON, or the number of its parts, which are rows of the table `fixed`. */
type Packed = string | ArrayBuffer | number;
type StoredRow = { seq: number; format: number; entry: Packed; keyframe: Packed | null };

function compress(text: string): string | ArrayBuffer {
  return text.length < COMPRESS_FROM
    ? text
    : new Uint8Array(deflateRawSync(text, { level: 1 })).buffer;
}

export class LogTables implements LogStorage {
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** Reading an unknown match must not create its tables, or each mistyped link would be stored. */
  get exists(): boolean {
    return this.#query("SELECT 1 FROM sqlite_master WHERE name = 'log'").length > 0;
  }

  get firstSeq(): number {
    return this.#query<{ seq: number }>("SELECT min(seq) AS seq FROM log")[0]?.seq ?? 0;
  }

  get lastSeq(): number {
    return this.#query<{ seq: number }>("SELECT max(seq) AS seq FROM log")[0]?.seq ?? 0;
  }

  get keyframeSeqs(): number[] {
    const rows = this.#query<{ seq: number }>(
      "SELECT seq FROM log WHERE keyframe IS NOT NULL ORDER BY seq",
    );
    return rows.map(({ seq }) => seq);
  }

  fixed(name: string): Text | null {
    const row = this.#fixedRow(name);
    return row ? { format: row.format, text: this.#unpack(name, row.format, row.data) } : null;
  }

  keyframe(seq: number): Text | null {
    const [row] = this.#query<StoredRow>(
      "SELECT seq, format, keyframe FROM log WHERE seq = ?",
      seq,
    );
    const text = row && this.#keyframeOf(row);
    return text ? { format: row.format, text } : null;
  }

  *rowsAround(start: number): Generator<TextRow> {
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
        const entry = this.#unpack(`log ${seq} entry`, format, row.entry);
        yield { seq, format, entry, keyframe: this.#keyframeOf(row) };
        from = seq + 1;
      }
      if (batch.length < ROWS_PER_QUERY) return;
    }
  }

  append(row: TextRow, fixed: Record<string, string>): void {
    this.#transaction(() => {
      if (fixed.header) this.#createTables();
      for (const [name, text] of Object.entries(fixed))
        this.#insertFixed(name, this.#pack(name, text));
      this.#insertRow(row);
    });
  }

  /** Dropping the table is one write, whereas deleting would cost one for each row. */
  replaceRows(row: TextRow): void {
    this.#transaction(() => {
      this.#query("DROP TABLE log");
      this.#query("DELETE FROM fixed WHERE name LIKE 'log %'");
      this.#createTables();
      this.#insertRow(row);
    });
  }

  #keyframeOf({ seq, format, keyframe }: StoredRow): string | null {
    return keyframe === null ? null : this.#unpack(`log ${seq} keyframe`, format, keyframe);
  }

  #insertRow({ seq, format, entry, keyframe }: TextRow): void {
    this.#query(
      "INSERT INTO log VALUES (?, ?, ?, ?)",
      seq,
      format,
      this.#pack(`log ${seq} entry`, entry),
      keyframe && this.#pack(`log ${seq} keyframe`, keyframe),
    );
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
    return inStorage(() => runSql<T>(this.#storage.sql, sql, ...values));
  }
}
