// Writes the JSON Schemas of each game's commands, view and events. Converting one can take longer than the
// Worker may spend on a request, so the routes serve these files.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Game } from "../sdk/game/contract.ts";

export function writeGameSchemas(games: Game[], target: string): void {
  for (const { id, commands, viewSchema, eventSchema } of games) {
    mkdirSync(join(target, id), { recursive: true });
    for (const [name, schema] of Object.entries({
      commands,
      view: viewSchema,
      events: eventSchema,
    })) {
      // An input schema allows further properties, so it stays valid when a release adds a field.
      const json = schema.toJSONSchema({ io: "input" });
      writeFileSync(join(target, id, `${name}.json`), JSON.stringify(json));
    }
  }
}
