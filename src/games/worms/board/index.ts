import type { BoardModule } from "../../../sdk/board/contract.ts";
import type { Sound } from "../../../sdk/board/sound.ts";
import type { Event, WormsTypes } from "../rules/types.ts";
import { Board } from "./Board.tsx";
import { narrate } from "./describe.ts";
import { Summary } from "./Summary.tsx";
import { duration } from "./timeline.ts";

const SOUNDS: Partial<Record<Event["type"], Sound>> = {
  walked: "step",
  jumped: "build",
  fired: "hit",
  ate: "gain",
  spell: "gain",
  died: "boom",
};

const board: BoardModule<WormsTypes> = {
  Board,
  endsTurn: ({ type }) => type === "endTurn" || type === "jump",
  isUnconditional: ({ type }) => type === "program",
  Summary,
  duration,
  narrate,
  sound: ({ type }) => SOUNDS[type] ?? null,
};
export default board;
