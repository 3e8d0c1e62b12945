import type { Game } from "../../engine/game.ts";
import { rules } from "./rules.ts";
import { commands, options } from "./schemas.ts";
import type { BeastsTypes } from "./types.ts";

export const beasts: Game<BeastsTypes> = { ...rules, options, commands };
