import type { Game } from "../../sdk/game/contract.ts";
import { rules } from "./rules/rules.ts";
import { commands, options } from "./rules/schemas.ts";
import type { WormsTypes } from "./rules/types.ts";
import { eventSchema, viewSchema } from "./rules/view-schema.ts";

export const worms: Game<WormsTypes> = { ...rules, options, commands, viewSchema, eventSchema };
