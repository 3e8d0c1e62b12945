// Objects write through these functions, which count the rows that the platform bills.
import { countRows } from "./counting.ts";

export function runSql<Row extends Record<string, SqlStorageValue>>(
  sql: SqlStorage,
  query: string,
  ...values: SqlStorageValue[]
): Row[] {
  const cursor = sql.exec<Row>(query, ...values);
  const rows = cursor.toArray();
  countRows(cursor.rowsWritten);
  return rows;
}

export function putRow(kv: SyncKvStorage, name: string, value: unknown): void {
  kv.put(name, value);
  countRows(1);
}

export function deleteRow(kv: SyncKvStorage, name: string): void {
  kv.delete(name);
  countRows(1);
}
