// Writes the JSON Schemas of each game's commands, view and events. Converting one can take longer than the
// Worker may spend on a request, so the routes serve these files.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { games } from "../src/games/index.ts";

for (const { id, commands, viewSchema, eventSchema } of games) {
  const folder = join(process.argv[2] ?? "schemas", id);
  mkdirSync(folder, { recursive: true });
  for (const [name, schema] of Object.entries({
    commands,
    view: viewSchema,
    events: eventSchema,
  })) {
    // An input schema allows further properties, so it stays valid when a release adds a field.
    const json = z.toJSONSchema(schema, { io: "input" });
    writeFileSync(join(folder, `${name}.json`), JSON.stringify(json));
  }
}
