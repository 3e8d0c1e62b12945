// Writes the OpenAPI document from the table of routes.
import { writeFileSync } from "node:fs";
import { OpenAPIHono } from "@hono/zod-openapi";
import { type ZodType, z } from "zod";
import { errorReply } from "../engine/api/fields.ts";
import { ROUTES } from "../engine/api/index.ts";
import type { Route } from "../engine/api/route.ts";

function json(schema: ZodType): Record<string, { schema: ZodType }> {
  return { "application/json": { schema } };
}

export function writeOpenApi(file: string): void {
  const app = new OpenAPIHono();
  app.openAPIRegistry.registerComponent("securitySchemes", "token", {
    type: "http",
    scheme: "bearer",
  });
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    const [method, path = ""] = name.split(" ");
    const parameters = [...path.matchAll(/\{(\w+)\}/g)].map(([, parameter]) => [
      parameter,
      z.string(),
    ]);
    const body = route.body ?? route.unparsedBody;
    const anonymous = route.token === "optional" ? [{}] : [];
    app.openAPIRegistry.registerPath({
      method: method === "GET" ? "get" : "post",
      path,
      summary: route.summary,
      security: route.token ? [{ token: [] }, ...anonymous] : [],
      request: {
        params: z.object(Object.fromEntries(parameters)),
        query: route.query,
        body: body && { content: json(body) },
      },
      responses: {
        [route.status ?? 200]: { description: "Done", content: route.reply && json(route.reply) },
        default: { description: "Refused", content: json(errorReply) },
      },
    });
  }
  const info = { title: "Matchstick", version: "1" };
  writeFileSync(file, JSON.stringify(app.getOpenAPI31Document({ openapi: "3.1.0", info })));
}
