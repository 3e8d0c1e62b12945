import type { BoardModule } from "../../../sdk/board/contract.ts";
import type { WormsTypes } from "../rules/types.ts";
import { Board } from "./Board.tsx";
import { narrate } from "./describe.ts";
import { Summary } from "./Summary.tsx";
import { sounds } from "./sounds.ts";
import { duration } from "./timeline.ts";

const board: BoardModule<WormsTypes> = {
  Board,
  endsTurn: ({ type }) => type === "endTurn" || type === "jump",
  isUnconditional: ({ type }) => type === "program",
  Summary,
  duration,
  narrate,
  sounds,
};
export default board;
