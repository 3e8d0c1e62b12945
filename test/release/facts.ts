// Turns a schema into a flat list of facts that a program may rely on, and finds those that were broken.

const BOUNDS = {
  minimum: "least",
  minLength: "least",
  minItems: "least",
  maximum: "most",
  maxLength: "most",
  maxItems: "most",
};
const TAGS = ["type", "kind"];
const OPTIONAL = " may be left out";
const NEEDED = " is needed";

const valuesOf = (schema) => schema?.enum ?? (schema?.const === undefined ? [] : [schema.const]);

/** A union's branches are told apart by their tags, so that their order does not matter. */
function branchesOf(path, { properties }) {
  const tag = TAGS.find((name) => valuesOf(properties[name]).length > 0);
  return tag ? valuesOf(properties[tag]).map((value) => `${path}<${value}>`) : [path];
}

/** Adds to `facts`. `side` is "input" for what a program sends, and "output" for what it reads. */
export function addFacts(facts, path, schema, side, inUnion = false) {
  if (typeof schema !== "object") return;
  facts[path] = true;
  for (const branch of schema.anyOf ?? schema.oneOf ?? [])
    addFacts(facts, path, branch, side, true);
  for (const type of [schema.type ?? []].flat()) facts[`${path}: ${type}`] = true;
  for (const value of valuesOf(schema)) facts[`${path} = ${value}`] = true;
  for (const [bound, word] of Object.entries(side === "input" ? BOUNDS : {}))
    if (bound in schema) facts[`${path} at ${word}`] = schema[bound];
  addFacts(facts, `${path}[]`, schema.items, side);
  addFacts(facts, `${path}.*`, schema.additionalProperties, side);
  if (!schema.properties) return;
  for (const branch of inUnion ? branchesOf(path, schema) : [path]) {
    facts[branch] = true;
    for (const [name, field] of Object.entries(schema.properties)) {
      const required = schema.required?.includes(name);
      const at = `${branch}.${name}`;
      if (branch === path || !TAGS.includes(name)) addFacts(facts, at, field, side);
      if (side === "input") facts[at + (required ? NEEDED : OPTIONAL)] = true;
      else if (required) facts[`${at} is always there`] = true;
    }
  }
}

/** How `current` breaks a program that was written against `released`. */
export function breaks(released, current) {
  const lost = Object.entries(released).flatMap(([fact, value]) => {
    if (fact.endsWith(NEEDED)) return [];
    if (value === true) return fact in current ? [] : [`Gone: ${fact}`];
    const narrowed = fact.endsWith("least") ? current[fact] > value : current[fact] < value;
    return narrowed ? [`Narrowed: ${fact} ${current[fact]}, was ${value}`] : [];
  });
  const demanded = Object.keys(current).filter(
    (fact) =>
      fact.endsWith(NEEDED) && !released[fact] && released[fact.slice(0, fact.lastIndexOf("."))],
  );
  return [...lost, ...demanded.map((fact) => `New: ${fact}`)];
}
