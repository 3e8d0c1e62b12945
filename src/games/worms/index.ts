import type { Game } from "../../engine/game.ts";
import { rules } from "./rules.ts";
import { commands, options } from "./schemas.ts";
import type { WormsTypes } from "./types.ts";

export const worms: Game<WormsTypes> = { ...rules, options, commands };
