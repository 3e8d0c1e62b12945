// The pupils' attempts at tasks, with a row for each. An attempt overwrites the one that is `attemptsKept`
// older, so keeping the limit costs no deleted row. The table has no index, which would cost a second row.
import type { Attempt } from "../../../engine/api/types.ts";
import { CLASS_FORMAT, migrateExtraRow } from "../../../engine/classroom/migrations.ts";
import type { AttemptRef } from "../../../engine/classroom/state.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { inStorage } from "../../platform/errors.ts";
import { runSql } from "../../platform/rows.ts";

type Row = { format: number; json: string };

function parse({ format, json }: Row): Attempt {
  return migrateExtraRow("attempt", JSON.parse(json), format);
}

/** Only `ClassStore` calls the methods that write, inside its transaction. */
export class AttemptTable {
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
  }

  /** The oldest comes first. */
  list(pupil: number, task: number): Attempt[] {
    const attempts = this.#select("pupil = ? AND task = ?", pupil, task).map(parse);
    return attempts.sort((a, b) => a.number - b.number);
  }

  find({ pupil, task, number }: AttemptRef): Attempt | undefined {
    return this.#select("pupil = ? AND task = ? AND slot = ?", pupil, task, slotOf(number))
      .map(parse)
      .find((attempt) => attempt.number === number);
  }

  put(pupil: number, task: number, attempt: Attempt): void {
    runSql(
      this.#sql,
      `CREATE TABLE IF NOT EXISTS attempts (
        pupil INTEGER, task INTEGER, slot INTEGER, format INTEGER, json TEXT,
        PRIMARY KEY (pupil, task, slot)
      ) WITHOUT ROWID`,
    );
    runSql(
      this.#sql,
      "INSERT OR REPLACE INTO attempts VALUES (?, ?, ?, ?, ?)",
      pupil,
      task,
      slotOf(attempt.number),
      CLASS_FORMAT.version,
      JSON.stringify(attempt),
    );
  }

  /** Without `tasks`, this deletes all of the pupil's attempts. */
  delete(pupil: number, tasks?: number[]): void {
    if (!this.#exists()) return;
    if (!tasks) runSql(this.#sql, "DELETE FROM attempts WHERE pupil = ?", pupil);
    for (const task of tasks ?? [])
      runSql(this.#sql, "DELETE FROM attempts WHERE pupil = ? AND task = ?", pupil, task);
  }

  deleteAll(): void {
    runSql(this.#sql, "DROP TABLE IF EXISTS attempts");
  }

  /** The table is made by the first attempt, so that reading never writes. */
  #exists(): boolean {
    return (
      this.#sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'attempts'").toArray().length > 0
    );
  }

  #select(condition: string, ...values: number[]): Row[] {
    const query = `SELECT format, json FROM attempts WHERE ${condition}`;
    return inStorage(() => (this.#exists() ? this.#sql.exec<Row>(query, ...values).toArray() : []));
  }
}

function slotOf(number: number): number {
  return number % LIMITS.attemptsKept;
}
