// Keeps a match's log in memory, where it can be read at once, and writes each row to IndexedDB.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { promisifyRequest } from "idb-keyval";
import { TIMES } from "../../engine/limits.ts";
import type { LogStorage, Text, TextRow } from "../../service/log.ts";
import {
  deleteOfflineMatch,
  keysOf,
  offlineStore,
  type StoredSummary,
} from "../base/offline/database.ts";

interface PackedRow {
  seq: number;
  format: number;
  entry: Uint8Array;
  keyframe: Uint8Array | null;
}

interface PackedValue {
  name: string;
  format: number;
  data: Uint8Array;
}

const pack = (text: string): Uint8Array => deflateSync(strToU8(text), { level: 1 }).slice();
const unpack = (data: Uint8Array): string => strFromU8(inflateSync(data));

function write(work: (store: IDBObjectStore) => void): Promise<unknown> {
  return offlineStore("readwrite", (store) => {
    work(store);
    const { transaction } = store;
    // A transaction knows its error only once it has been aborted.
    return new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  });
}

/** Deletes the matches that the server would have let expire. */
export async function deleteOldMatches(): Promise<void> {
  const all = await offlineStore("readonly", (store) =>
    promisifyRequest<StoredSummary[]>(store.getAll(keysOf("summary"))),
  );
  for (const { summary, activeAt } of all)
    if (Date.now() - activeAt > TIMES.matchKept) await deleteOfflineMatch(summary.id);
}

export class BrowserLog implements LogStorage {
  /** This resolves once all that was saved so far is stored. After one write has failed, none follows. */
  stored: Promise<unknown> = Promise.resolve();
  readonly #id: string;
  readonly #rows: PackedRow[];
  readonly #values: PackedValue[];
  #unsaved: (PackedRow | PackedValue)[] = [];

  constructor(id: string, records: (PackedRow | PackedValue)[] = []) {
    this.#id = id;
    this.#rows = records.filter((record) => "seq" in record);
    this.#values = records.filter((record) => "name" in record);
  }

  static async read(id: string): Promise<BrowserLog> {
    return new BrowserLog(
      id,
      await offlineStore("readonly", (store) => promisifyRequest(store.getAll(keysOf(id)))),
    );
  }

  readonly firstSeq = 0;

  get lastSeq(): number {
    return this.#rows.length - 1;
  }

  get keyframeSeqs(): number[] {
    return this.#rows.flatMap(({ seq, keyframe }) => (keyframe ? seq : []));
  }

  fixed(name: string): Text | null {
    const value = this.#values.find((one) => one.name === name);
    return value ? { format: value.format, text: unpack(value.data) } : null;
  }

  keyframe(seq: number): Text | null {
    const row = this.#rows[seq];
    return row?.keyframe ? { format: row.format, text: unpack(row.keyframe) } : null;
  }

  *rowsAround(seq: number): Generator<TextRow> {
    const first = this.keyframeSeqs.filter((one) => one <= seq).at(-1);
    for (const { entry, keyframe, ...row } of this.#rows.slice(first))
      yield { ...row, entry: unpack(entry), keyframe: keyframe && unpack(keyframe) };
  }

  append({ seq, format, entry, keyframe }: TextRow, fixed: Record<string, string>): void {
    const row = {
      seq,
      format,
      entry: pack(entry),
      keyframe: keyframe === null ? null : pack(keyframe),
    };
    const values = Object.entries(fixed).map(([name, text]) => ({
      name,
      format,
      data: pack(text),
    }));
    this.#rows.push(row);
    this.#values.push(...values);
    this.#unsaved.push(row, ...values);
  }

  replaceRows(): void {
    throw new Error("An offline match keeps its replay");
  }

  /** Writes what was appended. That fails if another tab has written the same row, so neither overwrites the other. */
  save(summary: StoredSummary): void {
    const records = this.#unsaved.splice(0);
    this.stored = this.stored.then(() =>
      write((store) => {
        for (const record of records)
          store.add(record, [this.#id, "seq" in record ? record.seq : record.name]);
        store.put(summary, ["summary", this.#id]);
      }),
    );
  }

  /** Says whether another tab has played on, or the match has been deleted. */
  async isOutdated(): Promise<boolean> {
    const known = this.#rows.length + this.#values.length;
    await this.stored;
    const count = await offlineStore("readonly", (store) =>
      promisifyRequest(store.count(keysOf(this.#id))),
    );
    return count < known || count > this.#rows.length + this.#values.length;
  }
}
