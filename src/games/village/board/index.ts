import type { BoardModule } from "../../../sdk/board/contract.ts";
import type { Sound } from "../../../sdk/board/sound.ts";
import type { Event, VillageTypes } from "../rules/types.ts";
import { Board } from "./Board.tsx";
import { narrate } from "./describe.ts";
import { Summary } from "./Summary.tsx";

const SOUNDS: Record<Event["type"], Sound> = {
  made: "build",
  destroyed: "hit",
  thwarted: "alert",
  attacked: "alert",
  wave: "alert",
  fell: "boom",
};

const board: BoardModule<VillageTypes> = {
  Board,
  Summary,
  narrate,
  sound: ({ type }) => SOUNDS[type],
};
export default board;
