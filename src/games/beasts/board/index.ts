import type { BoardModule } from "../../../sdk/board/contract.ts";
import type { BeastsTypes } from "../rules/types.ts";
import { Board } from "./Board.tsx";
import { narrate, sound } from "./describe.ts";
import { EnergyChart } from "./Standings.tsx";

const board: BoardModule<BeastsTypes> = { Board, Summary: EnergyChart, narrate, sound };
export default board;
