// A class in storage, and its copy in memory. The copy changes only after the write has succeeded.
import { type Allowance, afford, spend } from "../../engine/allowance.ts";
import { CLASS_FORMAT, migrateClass, migrateExtraRow } from "../../engine/classroom/migrations.ts";
import { markChanges } from "../../engine/classroom/outdated.ts";
import type { RoundFiles } from "../../engine/classroom/plans.ts";
import type { AttemptRef, Classroom, Roster, Round, Work } from "../../engine/classroom/state.ts";
import { LIMITS } from "../../engine/limits.ts";
import { requireKnownVersion } from "../../engine/migrations.ts";
import { problem } from "../../engine/problems.ts";
import { clone } from "../../sdk/game/json.ts";
import { inStorage } from "../platform/errors.ts";
import { logEvent } from "../platform/logging.ts";
import { deleteRow, putRow } from "../platform/rows.ts";
import { AttemptTable } from "./tasks/attempt-table.ts";

/** Marking matches as outdated causes these writes: setting the alarm, clearing the marks, and resetting the alarm. */
const FOLLOW_UP_ROWS = 4;
const ROSTER_ROW = "roll";

/** The rows besides the roster and the rounds. They are read only when needed, and nobody is told of a change. */
interface ExtraRows {
  [options: `options:${number}`]: unknown;
  [program: `program:${string}`]: string;
  /** A pupil's drafts, by file name. */
  [drafts: `drafts:${number}`]: Record<string, string>;
  [work: `work:${number}`]: Work;
  /** The attempts at duels that wait for their result. */
  duels: AttemptRef[];
  /** The pupils whose stored work has yet to be cleared of removed tasks, or deleted because they were removed. */
  purging: number[];
  /** What each pupil has left of the rows that they may cause in the class. */
  allowances: Record<number, Allowance>;
  /** When each pupil's token was last seen. */
  seen: Record<string, number>;
}
type ExtraName = keyof ExtraRows;

/** The pupil who asked for a change. */
interface Payer {
  pupil: number;
  /** The rows that the change leads to outside the class. */
  extra?: number;
  /** If true, the change is charged but never refused. */
  onCredit?: boolean;
}

type AttemptWrite = (table: AttemptTable) => void;

/** Hands out copies of a class's rows, which may be changed. The changed ones are then written in one transaction. */
export interface Edit {
  roster: Roster;
  round(number: number): Round;
  addRound(round: Round): void;
  /** Null deletes the row. */
  put<Name extends ExtraName>(name: Name, value: ExtraRows[Name] | null): void;
  /** A pupil who pays for the change is charged one row for this. */
  writeAttempts(write: AttemptWrite): void;
}

function isCore(name: string): boolean {
  return name === ROSTER_ROW || name.startsWith("round:");
}

export class ClassStore {
  readonly #storage: DurableObjectStorage;
  readonly #attempts: AttemptTable;
  readonly #onChange: () => void;
  #loaded: Classroom | null = null;
  /** If true, the class was migrated in memory, and the next change has to write all of it. */
  #isMigrated = false;

  /** `onChange` is called after each change to the roster or a round. */
  constructor(storage: DurableObjectStorage, onChange: () => void) {
    this.#storage = storage;
    this.#attempts = new AttemptTable(storage.sql);
    this.#onChange = onChange;
  }

  get attempts(): Pick<AttemptTable, "list" | "find"> {
    return this.#attempts;
  }

  get exists(): boolean {
    return this.#loaded !== null || this.#row(ROSTER_ROW) !== undefined;
  }

  /** This is never changed in place. */
  get classroom(): Classroom {
    if (this.#loaded) return this.#loaded;
    const first = this.#row(ROSTER_ROW);
    if (!first) throw problem("unknown_class");
    const rounds: unknown[] = [];
    for (let row = this.#row("round:1"); row; row = this.#row(`round:${rounds.length + 1}`))
      rounds.push(JSON.parse(row.json));
    this.#loaded = migrateClass({ roster: JSON.parse(first.json), rounds }, first.format);
    this.#isMigrated = first.format < CLASS_FORMAT.version;
    return this.#loaded;
  }

  get roster(): Roster {
    return this.classroom.roster;
  }

  get latestRound(): Round | undefined {
    return this.classroom.rounds.at(-1);
  }

  round(number: number): Round {
    const round = this.classroom.rounds[number - 1];
    if (!round) throw problem("unknown_round");
    return round;
  }

  extra<Name extends ExtraName>(name: Name): ExtraRows[Name] | null {
    const row = this.#row(name);
    return row ? migrateExtraRow(name, JSON.parse(row.json), row.format) : null;
  }

  extraNames(): ExtraName[] {
    const names = inStorage(() => [...this.#storage.kv.list()].map(([name]) => name));
    return names.filter((name) => !isCore(name)) as ExtraName[];
  }

  filesOf(round: number): RoundFiles {
    return {
      options: this.extra(`options:${round}`),
      program: (key) => (key ? this.extra(`program:${key}`) : null),
    };
  }

  create(roster: Roster): void {
    this.#write(new Map([[ROSTER_ROW, JSON.stringify(roster)]]));
  }

  /** Writes only the rows that `work` changed. It refuses a `payer` whose allowance is used up. */
  change<T>(work: (edit: Edit) => T, payer?: Payer): T {
    const before = this.classroom;
    const roster = clone(before.roster);
    const rounds = [...before.rounds];
    const touched = new Map<string, unknown>();
    const attemptWrites: AttemptWrite[] = [];
    const addRound = (round: Round): void => {
      rounds[round.number - 1] = round;
      touched.set(`round:${round.number}`, round);
    };
    const round = (number: number): Round => {
      if (!touched.has(`round:${number}`)) addRound(clone(this.round(number)));
      return touched.get(`round:${number}`) as Round;
    };
    const outcome = work({
      roster,
      round,
      addRound,
      put: (name, value) => touched.set(name, value),
      writeAttempts: (write) => attemptWrites.push(write),
    });
    const outdated = markChanges(before.roster, { roster, rounds });

    const rows = this.#changedRows(touched.set(ROSTER_ROW, roster));
    if (rows.size + attemptWrites.length === 0) return outcome;
    const changesCore = [...rows.keys()].some(isCore);
    if (changesCore) {
      roster.version++;
      roster.activeAt = Date.now();
      rows.set(ROSTER_ROW, JSON.stringify(roster));
    }
    if (payer)
      rows.set("allowances", this.#charged(payer, rows.size + attemptWrites.length + 1, outdated));
    if (changesCore && this.#isMigrated)
      for (const one of rounds) rows.set(`round:${one.number}`, JSON.stringify(one));
    this.#write(rows, attemptWrites);
    if (!changesCore) return outcome;
    this.#loaded = { roster, rounds };
    this.#isMigrated = false;
    this.#onChange();
    return outcome;
  }

  async erase(): Promise<void> {
    await this.#storage.deleteAll();
    logEvent("class_deleted", {});
    this.#loaded = null;
  }

  /** Returns the new text of each row that differs from the current one. Null deletes a row. */
  #changedRows(touched: Map<string, unknown>): Map<string, string | null> {
    const texts = [...touched].map(
      ([name, value]) => [name, value === null ? null : JSON.stringify(value)] as const,
    );
    return new Map(texts.filter(([name, text]) => text !== this.#currentText(name)));
  }

  /** This is the text after any migration, so that migrating a row does not count as a change. */
  #currentText(name: string): string | null {
    const { roster, rounds } = this.classroom;
    if (name === ROSTER_ROW) return JSON.stringify(roster);
    const value = isCore(name)
      ? rounds.find(({ number }) => name === `round:${number}`)
      : this.extra(name as ExtraName);
    return value === null || value === undefined ? null : JSON.stringify(value);
  }

  /** The charge for later writes may overdraw the allowance, so that a pupil with many old matches can still join. */
  #charged({ pupil, extra = 0, onCredit }: Payer, rows: number, outdated: number): string {
    const allowances = this.extra("allowances") ?? {};
    const now = Date.now();
    const paid = (onCredit ? spend : afford)(allowances[pupil], LIMITS.classRows, rows, now);
    const later = extra + (outdated && outdated + FOLLOW_UP_ROWS);
    return JSON.stringify({ ...allowances, [pupil]: spend(paid, LIMITS.classRows, later, now) });
  }

  #write(rows: Map<string, string | null>, attemptWrites: AttemptWrite[] = []): void {
    const { kv } = this.#storage;
    inStorage(() =>
      this.#storage.transactionSync(() => {
        for (const [name, json] of rows) {
          if (json === null) deleteRow(kv, name);
          else putRow(kv, name, { format: CLASS_FORMAT.version, json });
        }
        for (const write of attemptWrites) write(this.#attempts);
      }),
    );
  }

  #row(name: string): { format: number; json: string } | undefined {
    const row = inStorage(() => this.#storage.kv.get<{ format: number; json: string }>(name));
    if (row) requireKnownVersion(CLASS_FORMAT, row.format);
    return row;
  }
}
