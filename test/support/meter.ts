// Counts what the platform would bill an object for, and makes its writes fail on demand.

/** By object id. */
const meters = new Map();

export function meterOf(id) {
  if (!meters.has(String(id))) meters.set(String(id), { rows: 0, failure: null });
  return meters.get(String(id));
}

export function totalRows() {
  return [...meters.values()].reduce((total, { rows }) => total + rows, 0);
}

export function metered(ctx) {
  const meter = meterOf(ctx.id);
  const { storage } = ctx;
  const { sql } = storage;
  const exec = Object.getPrototypeOf(sql).exec.bind(sql);
  sql.exec = (query, ...values) => {
    if (meter.failure && !/^\s*SELECT/.test(query)) throw new Error(meter.failure);
    const cursor = exec(query, ...values);
    meter.rows += cursor.rowsWritten;
    return cursor;
  };
  const { kv } = storage;
  for (const name of ["put", "delete"]) {
    const write = Object.getPrototypeOf(kv)[name].bind(kv);
    kv[name] = (...given) => {
      if (meter.failure) throw new Error(meter.failure);
      meter.rows++;
      return write(...given);
    };
  }
  const setAlarm = Object.getPrototypeOf(storage).setAlarm.bind(storage);
  storage.setAlarm = (time) => {
    meter.rows++;
    return setAlarm(time);
  };
  return ctx;
}
