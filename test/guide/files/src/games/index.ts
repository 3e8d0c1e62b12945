import type { Game } from "matchstick/game";
import { bids } from "./bids/index.ts";
import { noughts } from "./noughts/index.ts";

export const games: Game[] = [bids, noughts];
