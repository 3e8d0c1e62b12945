// Checks a game's views and events against the schemas that it publishes.
import { type ZodType, z } from "zod";
import type { Game } from "../../sdk/game/contract.ts";
import { diff } from "../../sdk/game/patch.ts";

/** Returns `value`, or throws if it breaks the schema or has a field that the schema lacks. */
function checked(schema: ZodType, value: unknown): unknown {
  const { data, error } = schema.safeParse(value);
  if (error) throw new Error(`It breaks its schema: ${z.prettifyError(error)}`);
  // Parsing drops the fields that the schema does not declare.
  const undeclared = diff(data, value);
  if (undeclared !== undefined) throw new Error(`Undeclared field: ${JSON.stringify(undeclared)}`);
  return value;
}

/** Returns the same game, except that each view and event is checked as it is made. */
export function withSchemaChecks(game: Game): Game {
  return {
    ...game,
    view: (...args) => checked(game.viewSchema, game.view(...args)),
    viewEvent(...args) {
      const event = game.viewEvent(...args);
      return event === null ? null : checked(game.eventSchema, event);
    },
  };
}
