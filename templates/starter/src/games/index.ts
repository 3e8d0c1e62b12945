import type { Game } from "matchstick/game";
import { noughts } from "./noughts/index.ts";

export const games: Game[] = [noughts];
