import type { BoardModule } from "../../../sdk/board/contract.ts";
import type { BeastsTypes } from "../rules/types.ts";
import { Board } from "./Board.tsx";
import { narrate } from "./describe.ts";
import { EnergyChart } from "./Standings.tsx";
import { sounds } from "./sounds.ts";

const board: BoardModule<BeastsTypes> = { Board, Summary: EnergyChart, narrate, sounds };
export default board;
