import type { Game } from "../../sdk/game/contract.ts";
import { rules } from "./rules/rules.ts";
import { commands, options } from "./rules/schemas.ts";
import type { BeastsTypes } from "./rules/types.ts";
import { eventSchema, viewSchema } from "./rules/view-schema.ts";

export const beasts: Game<BeastsTypes> = { ...rules, options, commands, viewSchema, eventSchema };
