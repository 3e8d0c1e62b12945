import type { BoardModule } from "../../../sdk/board/contract.ts";
import type { Sound } from "../../../sdk/board/sound.ts";
import type { Event, RealmsTypes } from "../rules/types.ts";
import { duration } from "./animation/timeline.ts";
import { Board } from "./Board.tsx";
import { nextAction } from "./campaign/in-match.tsx";
import { narrate } from "./describe.ts";
import { Summary } from "./Summary.tsx";

const SOUNDS: Partial<Record<Event["type"], Sound>> = {
  moved: "step",
  hit: "hit",
  razed: "boom",
  fell: "boom",
  collected: "gain",
  bounty: "gain",
  researched: "gain",
  appeared: "build",
  captured: "build",
  founded: "build",
  upgraded: "build",
  built: "build",
  warned: "alert",
};

const board: BoardModule<RealmsTypes> = {
  Board,
  Summary,
  nextAction,
  duration,
  narrate,
  endsTurn: ({ type }) => type === "endTurn",
  sound: ({ type }) => SOUNDS[type] ?? null,
};
export default board;
