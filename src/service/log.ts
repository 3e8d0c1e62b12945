// A match in storage. Its header and level are written once, and each step adds a row.
import { HEADER_FORMAT, MATCH_FORMAT } from "../engine/match/migrations.ts";
import type { Header, MatchState, Step } from "../engine/match/state.ts";
import { migrate, requireKnownVersion } from "../engine/migrations.ts";
import { applyPatch, type Patch } from "../sdk/game/patch.ts";

/** Every row at a multiple of this has a keyframe, which is the whole state. That bounds waking and seeking. */
const KEYFRAME_EVERY = 64;
/** A row also gets a keyframe after this many characters of entries, since programs can make them large. */
const KEYFRAME_AFTER = 2_000_000;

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

/** This is a row with its values as JSON. */
export interface TextRow {
  seq: number;
  format: number;
  entry: string;
  keyframe: string | null;
}

/** This is a value as JSON, with the format in which it was written. */
export interface Text {
  format: number;
  text: string;
}

/** This keeps a log's text: in a Durable Object's database, or in a browser. */
export interface LogStorage {
  readonly firstSeq: number;
  readonly lastSeq: number;
  /** The rows that have a keyframe, in order. */
  readonly keyframeSeqs: number[];
  fixed(name: string): Text | null;
  keyframe(seq: number): Text | null;
  /** Yields the rows from the last keyframe at or before `seq`. */
  rowsAround(seq: number): Iterable<TextRow>;
  /** Writes a row and the fixed values that come with it, in one transaction. */
  append(row: TextRow, fixed: Record<string, string>): void;
  replaceRows(row: TextRow): void;
}

function parse<T>({ format, text }: Text): T {
  requireKnownVersion(MATCH_FORMAT, format);
  return JSON.parse(text);
}

export class MatchLog {
  readonly #storage: LogStorage;
  /** The characters of the entries since the latest keyframe. */
  #sinceKeyframe = 0;

  constructor(storage: LogStorage) {
    this.#storage = storage;
  }

  get header(): Header | null {
    const stored = this.#storage.fixed("header");
    return stored && migrate<Header>(HEADER_FORMAT, parse(stored), stored.format);
  }

  get level(): StoredLevel | null {
    const stored = this.#storage.fixed("level");
    return stored && parse(stored);
  }

  get firstSeq(): number {
    return this.#storage.firstSeq;
  }

  get keyframeSeqs(): number[] {
    return this.#storage.keyframeSeqs;
  }

  /** Call this once before `append`. */
  readLast(): ReadRow | undefined {
    const [last] = this.rows(this.#storage.lastSeq);
    this.#sinceKeyframe = last?.read ?? 0;
    return last;
  }

  /** Writes the row and whatever comes with it. Returns the length of its entry. */
  append(row: Row, also: { header?: Header; level?: StoredLevel } = {}): number {
    const written = this.#textOf(row);
    const fixed = Object.entries(also).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, JSON.stringify(value)]],
    );
    this.#storage.append(written, Object.fromEntries(fixed));
    this.#sinceKeyframe = written.keyframe ? 0 : this.#sinceKeyframe + written.entry.length;
    return written.entry.length;
  }

  /**
   * Yields the rows from `start` on, each with the state after it. It applies patches and never runs rules.
   */
  *rows(start: number): Generator<ReadRow> {
    let state: MatchState | undefined;
    let read = 0;
    for (const { seq, format, entry: text, keyframe } of this.#storage.rowsAround(start)) {
      const entry = parse<Entry>({ format, text });
      state = keyframe === null ? applyPatch(state, entry.patch) : JSON.parse(keyframe);
      read += text.length;
      if (state && seq >= start) yield { seq, entry, state, format, read };
    }
  }

  /** The state after row `seq`, if that has a keyframe. */
  keyframe(seq: number): MatchState | null {
    const stored = this.#storage.keyframe(seq);
    return stored && parse(stored);
  }

  /** Keeps only `last`. */
  dropHistory(last: Omit<Row, "entry">): void {
    const entry = { input: { type: "dropReplay" }, events: [] };
    this.#storage.replaceRows(this.#textOf({ ...last, entry }));
    this.#sinceKeyframe = 0;
  }

  #textOf({ seq, entry, state }: Row): TextRow {
    const text = JSON.stringify(entry);
    const hasKeyframe =
      seq % KEYFRAME_EVERY === 0 ||
      entry.patch === undefined ||
      this.#sinceKeyframe + text.length > KEYFRAME_AFTER;
    const keyframe = hasKeyframe ? JSON.stringify(state) : null;
    return { seq, format: MATCH_FORMAT.version, entry: text, keyframe };
  }
}
