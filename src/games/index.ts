import type { Game } from "../engine/game.ts";
import { realms } from "./realms/index.ts";

export const games: Game[] = [realms];
