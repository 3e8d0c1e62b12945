import { games } from "../../src/games/index.ts";
import { contractSuite } from "../support/contract/contract.ts";

const probes = import.meta.glob("./*/probe.ts", { eager: true, import: "probe" });

for (const game of games) contractSuite(game, probes[`./${game.id}/probe.ts`]);
