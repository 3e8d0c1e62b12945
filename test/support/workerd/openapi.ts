// Checks replies against the OpenAPI document, which must describe every field with its real type.
import { z } from "zod";

/** The document lets clients ignore new fields. Here a field that it lacks is a fault. */
function strict(schema, components) {
  if (Array.isArray(schema)) return schema.map((inner) => strict(inner, components));
  if (typeof schema !== "object" || schema === null) return schema;
  if (schema.$ref) return strict(components[schema.$ref.split("/").pop()], components);
  const copy = Object.fromEntries(
    Object.entries(schema).map(([key, inner]) => [key, strict(inner, components)]),
  );
  return copy.type === "object" && copy.properties
    ? { additionalProperties: false, ...copy }
    : copy;
}

/** Returns a function that throws if a reply is not as the document says. */
export function replyChecker({ paths, components }) {
  const routes = Object.entries(paths).map(([path, methods]) => [
    new RegExp(`^${path.replaceAll(/\{\w+\}/g, "[^/]+")}(\\?|$)`),
    methods,
  ]);
  const compiled = new Map();
  return (method, path, { status, body }) => {
    const responses = routes.find(
      ([pattern, methods]) => pattern.test(path) && methods[method],
    )?.[1][method].responses;
    if (!responses && status === 404) return;
    const described = responses?.[status < 400 ? status : "default"]?.content?.["application/json"];
    if (!described) throw new Error(`The document has no ${status} for ${method} ${path}`);
    if (!compiled.has(described))
      compiled.set(described, z.fromJSONSchema(strict(described.schema, components.schemas)));
    const { error } = compiled.get(described).safeParse(body);
    if (error)
      throw new Error(`${method} ${path} departs from the document: ${z.prettifyError(error)}`);
  };
}
