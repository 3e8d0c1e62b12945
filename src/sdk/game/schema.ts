// The schemas of views and events share these parts. Only schema files import this module, which
// keeps zod out of the browser's bundles.
import { z } from "zod";

export const seat = z.int().min(0).describe("A seat's number, counted from 0.");

/** Describes an object whose keys are whole numbers, such as cells, ids or rounds. */
export function byNumber<Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodInt, Value> {
  return z.record(z.int().min(0), value);
}
