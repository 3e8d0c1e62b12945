import * as fc from "fast-check";

const WORDS = ["", "constructor", "__proto__", "length", "print 1;", "wood", "ä😀"];

function number({ type, minimum = -1e15, maximum = 1e15 }) {
  const edges = [minimum, maximum, -1, 0, 1, 2, 1e9, ...(type === "number" ? [0.5, 1e-9] : [])];
  const any = fc.oneof(
    fc.constantFrom(...edges),
    fc.integer({ min: 0, max: 12 }),
    fc.integer({ min: 0, max: 400 }),
  );
  return any.map((value) => Math.min(maximum, Math.max(minimum, value)));
}

/** Generates awkward values that fit a JSON Schema, as far as games' commands use it. */
export function valuesFitting(schema) {
  const choices =
    schema.oneOf ??
    schema.anyOf ??
    (Array.isArray(schema.type) && schema.type.map((type) => ({ ...schema, type })));
  if (choices) return fc.oneof(...choices.map(valuesFitting));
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
      valuesFitting(schema.propertyNames ?? { type: "string" }),
      valuesFitting(schema.additionalProperties),
      { maxKeys: 3 },
    );
  const fields = Object.entries(schema.properties).map(([name, field]) => [
    name,
    valuesFitting(field),
  ]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
}
