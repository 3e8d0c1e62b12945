import type { BoardModule } from "../../../sdk/board/contract.ts";
import type { CratersTypes } from "../rules/types.ts";
import { HANDLING } from "../rules/weapons/kinds.ts";
import { scheduleOf } from "./animation/schedule.ts";
import { Board } from "./Board.tsx";
import { narrate } from "./describe.ts";
import { Summary } from "./panels/Summary.tsx";
import { sounds } from "./sounds.ts";

const board: BoardModule<CratersTypes> = {
  Board,
  duration: (events) => scheduleOf(events).length,
  keepsSuspense: true,
  endsTurn: (command) =>
    command.type === "endTurn" || (command.type === "fire" && !HANDLING[command.weapon].next),
  narrate,
  sounds,
  Summary,
};
export default board;
