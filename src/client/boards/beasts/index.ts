import type { BeastsTypes } from "../../../games/beasts/types.ts";
import type { BoardModule } from "../board.ts";
import { Board } from "./Board.tsx";
import { narrate, sound } from "./describe.ts";
import { EnergyChart } from "./Standings.tsx";

const board: BoardModule<BeastsTypes> = { Board, Summary: EnergyChart, narrate, sound };
export default board;
