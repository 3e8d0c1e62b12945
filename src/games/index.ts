import type { Game } from "../sdk/game/contract.ts";
import { beasts } from "./beasts/index.ts";
import { craters } from "./craters/index.ts";
import { epochs } from "./epochs/index.ts";
import { realms } from "./realms/index.ts";
import { village } from "./village/index.ts";
import { worms } from "./worms/index.ts";

export const games: Game[] = [realms, worms, epochs, village, beasts, craters];
