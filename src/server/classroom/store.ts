// A class on disk, and its copy in memory, which changes after the write or not at all.
import { type Allowance, afford, spend } from "../../engine/allowance.ts";
import { markChanges } from "../../engine/classroom/outdated.ts";
import type { Materials } from "../../engine/classroom/plans.ts";
import type { Classroom, Roll, Round } from "../../engine/classroom/state.ts";
import { LIMITS } from "../../engine/limits.ts";
import { problem } from "../../engine/problems.ts";
import { clone } from "../../sdk/game/json.ts";
import { inStorage } from "../platform/answers.ts";
import { logEvent } from "../platform/logging.ts";

/** The layout of every row. Each carries it. */
const FORMAT = 1;
/** Setting the alarm for outdated matches, noting that they are done, and setting it back. */
const FOLLOW_UP_ROWS = 4;

type Side = `options:${number}` | `program:${string}` | `drafts:${number}` | "allowances" | "seen";

/** The pupil who asked for a change, and any rows that it leads to outside the class. */
export interface Payer {
  pupil: number;
  extra?: number;
  /** It is charged, and never refused. */
  onCredit?: boolean;
}

/** Copies to change. Whatever did change is written, all or nothing. */
export interface Edit {
  roll: Roll;
  round(number: number): Round;
  addRound(round: Round): void;
  /** A row that is read only when needed. Null deletes it. */
  put(name: Side, value: unknown): void;
}

export class ClassStore {
  readonly #storage: DurableObjectStorage;
  readonly #changed: () => void;
  #loaded: Classroom | null = null;

  constructor(storage: DurableObjectStorage, changed: () => void) {
    this.#storage = storage;
    this.#changed = changed;
  }

  get exists(): boolean {
    return this.#loaded !== null || this.#get("roll") !== null;
  }

  /** Never changed in place. */
  get classroom(): Classroom {
    if (this.#loaded) return this.#loaded;
    const roll = this.#get<Roll>("roll");
    if (!roll) throw problem("unknown_class");
    const rounds: Round[] = [];
    for (
      let round = this.#get<Round>("round:1");
      round;
      round = this.#get(`round:${rounds.length + 1}`)
    )
      rounds.push(round);
    this.#loaded = { roll, rounds };
    return this.#loaded;
  }

  get roll(): Roll {
    return this.classroom.roll;
  }

  get latest(): Round | undefined {
    return this.classroom.rounds.at(-1);
  }

  round(number: number): Round {
    const round = this.classroom.rounds[number - 1];
    if (!round) throw problem("unknown_round");
    return round;
  }

  side<T>(name: Side): T | null {
    return this.#get(name);
  }

  materials(round: number): Materials {
    return {
      options: this.side(`options:${round}`),
      program: (key) => (key ? this.side(`program:${key}`) : null),
    };
  }

  /** By pupil: what is left of the rows that they may cause here. */
  get allowances(): Record<number, Allowance> {
    return this.side("allowances") ?? {};
  }

  create(roll: Roll): void {
    this.#write(new Map([["roll", JSON.stringify(roll)]]));
  }

  /** Writes only the rows that `work` changed, and refuses a `payer` whose allowance is used up. */
  change<T>(work: (edit: Edit) => T, payer?: Payer): T {
    const before = this.classroom;
    const roll = clone(before.roll);
    const rounds = [...before.rounds];
    const touched = new Map<string, unknown>();
    const addRound = (round: Round): void => {
      rounds[round.number - 1] = round;
      touched.set(`round:${round.number}`, round);
    };
    const round = (number: number): Round => {
      if (!touched.has(`round:${number}`)) addRound(clone(this.round(number)));
      return touched.get(`round:${number}`) as Round;
    };
    const outcome = work({ roll, round, addRound, put: (name, value) => touched.set(name, value) });
    const matches = markChanges(before.roll, { roll, rounds });

    const rows = this.#changedRows(touched.set("roll", roll));
    if (rows.size === 0) return outcome;
    // Nobody needs to hear of a change to the other rows.
    const isNews = [...rows.keys()].some((name) => name === "roll" || name.startsWith("round:"));
    if (isNews) {
      roll.version++;
      roll.activeAt = Date.now();
      rows.set("roll", JSON.stringify(roll));
    }
    if (payer) rows.set("allowances", this.#charged(payer, rows.size + 1, matches));
    this.#write(rows);
    if (!isNews) return outcome;
    this.#loaded = { roll, rounds };
    this.#changed();
    return outcome;
  }

  /** The names of the rows besides the roll and the rounds. */
  sides(): Side[] {
    const names = inStorage(() => [...this.#storage.kv.list()].map(([name]) => name));
    return names.filter((name) => name !== "roll" && !name.startsWith("round:")) as Side[];
  }

  #changedRows(touched: Map<string, unknown>): Map<string, string | null> {
    const texts = [...touched].map(
      ([name, value]) => [name, value === null ? null : JSON.stringify(value)] as const,
    );
    return new Map(texts.filter(([name, text]) => text !== this.#text(name)));
  }

  /** What follows from a change can leave a debt: a pupil with many old matches must still get in. */
  #charged({ pupil, extra = 0, onCredit }: Payer, rows: number, matches: number): string {
    const { allowances } = this;
    const now = Date.now();
    const paid = (onCredit ? spend : afford)(allowances[pupil], LIMITS.classRows, rows, now);
    const later = extra + (matches && matches + FOLLOW_UP_ROWS);
    return JSON.stringify({ ...allowances, [pupil]: spend(paid, LIMITS.classRows, later, now) });
  }

  #write(rows: Map<string, string | null>): void {
    const { kv } = this.#storage;
    inStorage(() =>
      this.#storage.transactionSync(() => {
        for (const [name, json] of rows) {
          if (json === null) kv.delete(name);
          else kv.put(name, { format: FORMAT, json });
        }
      }),
    );
  }

  async erase(): Promise<void> {
    await this.#storage.deleteAll();
    logEvent("class_deleted", {});
    this.#loaded = null;
  }

  #get<T>(name: string): T | null {
    return JSON.parse(this.#text(name) ?? "null");
  }

  #text(name: string): string | null {
    const row = inStorage(() => this.#storage.kv.get<{ format: number; json: string }>(name));
    if (row && row.format > FORMAT)
      throw new Error(`Class format ${row.format} is from a later release`);
    return row?.json ?? null;
  }
}
