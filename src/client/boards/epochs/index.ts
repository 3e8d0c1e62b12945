import type { EpochsTypes } from "../../../games/epochs/types.ts";
import type { BoardModule } from "../board.ts";
import { Board } from "./Board.tsx";
import { narrate, sound } from "./describe.ts";
import { Summary } from "./Summary.tsx";

const board: BoardModule<EpochsTypes> = { Board, Summary, narrate, sound };
export default board;
