import type { BoardModule } from "../../../sdk/board/contract.ts";
import type { EpochsTypes } from "../rules/types.ts";
import { Board } from "./Board.tsx";
import { narrate } from "./describe.ts";
import { Summary } from "./Summary.tsx";
import { sounds } from "./sounds.ts";

const board: BoardModule<EpochsTypes> = { Board, Summary, narrate, sounds };
export default board;
