import * as fc from "fast-check";

/** This is the part of JSON Schema that games' commands use. */
export interface Schema {
  type?: string | string[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  const?: unknown;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  items?: Schema;
  minItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema;
}

const WORDS = ["", "constructor", "__proto__", "length", "print 1;", "wood", "ä😀"];

function number({ type, minimum = -1e15, maximum = 1e15 }: Schema): fc.Arbitrary<number> {
  const edges = [minimum, maximum, -1, 0, 1, 2, 1e9, ...(type === "number" ? [0.5, 1e-9] : [])];
  const any = fc.oneof(
    fc.constantFrom(...edges),
    fc.integer({ min: 0, max: 12 }),
    fc.integer({ min: 0, max: 400 }),
  );
  return any.map((value) => Math.min(maximum, Math.max(minimum, value)));
}

/** Generates awkward values that fit a schema. */
export function valuesFitting(schema: Schema = {}): fc.Arbitrary<unknown> {
  const choices =
    schema.oneOf ??
    schema.anyOf ??
    (Array.isArray(schema.type) && schema.type.map((type) => ({ ...schema, type })));
  if (choices) return fc.oneof(...choices.map((choice) => valuesFitting(choice)));
  if ("const" in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.type === "integer" || schema.type === "number") return number(schema);
  if (schema.type === "boolean") return fc.boolean();
  if (schema.type === "string") return fc.constantFrom(...WORDS);
  if (schema.type === "array")
    return fc.array(valuesFitting(schema.items), {
      minLength: schema.minItems ?? 0,
      maxLength: (schema.minItems ?? 0) + 3,
    });
  if (schema.type !== "object") return fc.constant(null);
  if (!schema.properties)
    return fc.dictionary(
      valuesFitting(schema.propertyNames ?? { type: "string" }).map(String),
      valuesFitting(schema.additionalProperties),
      { maxKeys: 3 },
    );
  const fields = Object.entries(schema.properties).map(([name, field]) => [
    name,
    valuesFitting(field),
  ]);
  return fc.record<Record<string, unknown>, string>(Object.fromEntries(fields), {
    requiredKeys: schema.required ?? [],
  });
}
