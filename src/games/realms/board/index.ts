import type { BoardModule } from "../../../sdk/board/contract.ts";
import type { RealmsTypes } from "../rules/types.ts";
import { duration } from "./animation/timeline.ts";
import { Board } from "./Board.tsx";
import { narrate } from "./explain/events.ts";
import { Summary } from "./Summary.tsx";
import { sounds } from "./sounds.ts";

const board: BoardModule<RealmsTypes> = {
  Board,
  Summary,
  duration,
  narrate,
  endsTurn: ({ type }) => type === "endTurn",
  sounds,
};
export default board;
