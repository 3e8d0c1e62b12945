// matchstick/game. Whatever this exports must keep working in every later release.
export { z } from "zod";
export type {
  Bot,
  Change,
  Context,
  Game,
  GameTypes,
  Migration,
  Rejection,
  Result,
  Viewer,
} from "../sdk/game/contract.ts";
export { defineGame, type Moves, type TypesOf } from "../sdk/game/define-game.ts";
export { allCells, cellAt, column, distance, neighbours, row, within } from "../sdk/game/grid.ts";
export { deal, draw, removeCard, unseenCards } from "../sdk/game/helpers/cards.ts";
export { type Sealed, seal, sealed, sealedView, undecided } from "../sdk/game/helpers/sealed.ts";
export { nextSeat, phases } from "../sdk/game/helpers/turns.ts";
export { atan2, cos, hypot, sin } from "../sdk/game/math.ts";
export { ranksBy } from "../sdk/game/order.ts";
export type { Random } from "../sdk/game/random.ts";
