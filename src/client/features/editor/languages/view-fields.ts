// Finds the fields of a game's view in its JSON Schema.

export interface Schema {
  description?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema | boolean;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
}

export interface Field {
  name: string;
  description: string;
}

function alternatives(schema: Schema): Schema[] {
  const { anyOf = [], oneOf = [], allOf = [] } = schema;
  return [schema, ...[...anyOf, ...oneOf, ...allOf].flatMap(alternatives)];
}

/** Returns the schemas of the items of a list, or of the values of a dictionary. */
function elements({ items, additionalProperties }: Schema): Schema[] {
  return [items, additionalProperties].filter((one) => typeof one === "object");
}

function fieldsOf(schemas: Schema[]): Field[] {
  const all = schemas.flatMap(({ properties = {} }) => Object.entries(properties));
  return [...new Map(all)].map(([name, schema]) => ({
    name,
    description: alternatives(schema).find((one) => one.description)?.description ?? "",
  }));
}

/** Returns the fields of the part of the view that `path` leads to. A step that is no field is an index. */
export function fieldsAt(view: Schema, path: string[]): Field[] {
  let schemas = alternatives(view);
  for (const step of path)
    schemas = schemas
      .flatMap((one) => one.properties?.[step] ?? elements(one))
      .flatMap(alternatives);
  return fieldsOf(schemas);
}

/** Returns the fields at any depth, for a variable that holds an unknown part of the view. */
export function allFields(view: Schema): Field[] {
  const within = (schema: Schema): Schema[] =>
    alternatives(schema).flatMap((one) => [
      one,
      ...[...Object.values(one.properties ?? {}), ...elements(one)].flatMap(within),
    ]);
  // One name can have several meanings, so none is given.
  return fieldsOf(within(view)).map(({ name }) => ({ name, description: "" }));
}
