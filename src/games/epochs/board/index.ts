import type { BoardModule } from "../../../sdk/board/contract.ts";
import type { EpochsTypes } from "../rules/types.ts";
import { Board } from "./Board.tsx";
import { narrate, sound } from "./describe.ts";
import { Summary } from "./Summary.tsx";

const board: BoardModule<EpochsTypes> = { Board, Summary, narrate, sound };
export default board;
