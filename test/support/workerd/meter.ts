// Counts what the platform would bill an object for, and makes its writes fail on demand. It also
// refuses a row over 1 MB. The platform refuses 2 MB, and local workerd has no limit.

const ROW_BYTES = 1024 * 1024;

function checkRow(values) {
  const bytes = values.reduce((sum, value) => sum + sizeOf(value), 0);
  if (bytes > ROW_BYTES) throw new Error("string or blob too big: SQLITE_TOOBIG");
}

function sizeOf(value) {
  if (typeof value === "string") return Buffer.byteLength(value);
  if (typeof value !== "object" || value === null) return 8;
  return value.byteLength ?? Object.values(value).reduce((sum, inner) => sum + sizeOf(inner), 0);
}

/** By object id. */
const meters = new Map();

export function meterOf(id) {
  if (!meters.has(String(id))) meters.set(String(id), { rows: 0, failure: null });
  return meters.get(String(id));
}

export function totalRows() {
  return [...meters.values()].reduce((total, { rows }) => total + rows, 0);
}

/** The Status object's rows are not in the total, because a report can come during any request. */
export const statusMeter = { rows: 0, failure: null };

export function metered(ctx, meter = meterOf(ctx.id)) {
  const { storage } = ctx;
  const { sql } = storage;
  const exec = Object.getPrototypeOf(sql).exec.bind(sql);
  sql.exec = (query, ...values) => {
    if (meter.failure && !/^\s*SELECT/.test(query)) throw new Error(meter.failure);
    checkRow(values);
    const cursor = exec(query, ...values);
    meter.rows += cursor.rowsWritten;
    return cursor;
  };
  const { kv } = storage;
  for (const name of ["put", "delete"]) {
    const write = Object.getPrototypeOf(kv)[name].bind(kv);
    kv[name] = (...given) => {
      if (meter.failure) throw new Error(meter.failure);
      checkRow(given);
      meter.rows++;
      return write(...given);
    };
  }
  const transactionSync = Object.getPrototypeOf(storage).transactionSync.bind(storage);
  storage.transactionSync = (work) =>
    transactionSync(() => {
      const outcome = work();
      if (meter.commitFailure) throw new Error(meter.commitFailure);
      return outcome;
    });
  const deleteAll = Object.getPrototypeOf(storage).deleteAll.bind(storage);
  storage.deleteAll = () =>
    meter.failure ? Promise.reject(new Error(meter.failure)) : deleteAll();
  const setAlarm = Object.getPrototypeOf(storage).setAlarm.bind(storage);
  storage.setAlarm = (time) => {
    meter.rows++;
    return setAlarm(time);
  };
  return ctx;
}
