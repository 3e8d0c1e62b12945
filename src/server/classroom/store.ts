// A class on disk, and its copy in memory, which changes after the write or not at all.
import type { Materials } from "../../engine/classroom/plans.ts";
import type { Classroom, Roll, Round } from "../../engine/classroom/state.ts";
import { clone } from "../../engine/json.ts";
import { problem } from "../../engine/problems.ts";
import { inStorage } from "../answers.ts";
import { logEvent } from "../logging.ts";

/** The layout of every row. Each carries it. */
const FORMAT = 1;

type Side = `options:${number}` | `program:${string}` | `drafts:${number}`;

/** Copies to change. Whatever was asked for is written, all or nothing. */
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

  create(roll: Roll): void {
    this.write(new Map([["roll", roll]]));
  }

  change<T>(work: (edit: Edit) => T): T {
    const roll = clone(this.roll);
    const rounds = [...this.classroom.rounds];
    const rows = new Map<string, unknown>([["roll", roll]]);
    const addRound = (round: Round): void => {
      rounds[round.number - 1] = round;
      rows.set(`round:${round.number}`, round);
    };
    const round = (number: number): Round => {
      if (!rows.has(`round:${number}`)) addRound(clone(this.round(number)));
      return rows.get(`round:${number}`) as Round;
    };
    const outcome = work({ roll, round, addRound, put: (name, value) => rows.set(name, value) });
    roll.version++;
    roll.activeAt = Date.now();
    this.write(rows);
    this.#loaded = { roll, rounds };
    this.#changed();
    return outcome;
  }

  /** For rows whose change nobody needs to hear of. */
  write(rows: Map<string, unknown>): void {
    const { kv } = this.#storage;
    inStorage(() =>
      this.#storage.transactionSync(() => {
        for (const [name, value] of rows) {
          if (value === null) kv.delete(name);
          else kv.put(name, { format: FORMAT, json: JSON.stringify(value) });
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
    const row = inStorage(() => this.#storage.kv.get<{ format: number; json: string }>(name));
    if (row && row.format > FORMAT)
      throw new Error(`Class format ${row.format} is from a later release`);
    return row ? JSON.parse(row.json) : null;
  }
}
