// The board teaches itself: what to do next, in a sentence and as a cell to point at.

import { entries } from "../../../sdk/game/grid.ts";
import { legal } from "../rules/commands/legal.ts";
import { FOG } from "../rules/figures.ts";
import type { Command, View } from "../rules/types.ts";
import type { Order } from "./choices.ts";
import type { Props, TextKey } from "./types.ts";

/** What an arrow on the board points at, and from where. */
export interface Pointer {
  to?: number;
  from?: number;
}

export interface Step extends Pointer {
  /** Of the sentence. */
  key: TextKey;
}

/** After these rounds the player knows how to move. */
const ROUNDS_WITH_HINTS = 3;

export function isLearning({ scene, options: { campaign } }: Props): boolean {
  return campaign ? campaign === 1 : scene.view.round <= ROUNDS_WITH_HINTS;
}

export function nextStep(view: View, canAct: boolean): Step {
  if (!canAct) return { key: "hint.waiting" };
  const commands = legal(view);
  const steps: [Command["type"], TextKey][] = [
    ["capture", "hint.capture"],
    ["attack", "hint.fight"],
    ["upgrade", "hint.upgrade"],
    ["move", whyMove(view)],
    ["recruit", "hint.recruit"],
  ];
  for (const [type, key] of steps) {
    const command = commands.find((one) => one.type === type);
    if (command && "from" in command) return { key, to: command.from };
    if (command && "at" in command) return { key, to: command.at };
  }
  return { key: "hint.endTurn" };
}

function whyMove({ me, units, castles, terrain }: View): TextKey {
  const wild = (things: Record<number, { owner: number | null }>): boolean =>
    entries(things).some(([, { owner }]) => owner === null);
  if (me?.wave || wild(units)) return "hint.defend";
  if (wild(castles)) return "hint.village";
  return terrain.includes(FOG) ? "hint.explore" : "hint.soldier";
}

/** The key of the sentence over the map while a soldier is selected. */
export function whileSelected(
  orders: Order[],
  strike: Order | undefined,
  learning: boolean,
): TextKey | null {
  if (strike) return strike.type === "capture" ? "board.confirmCapture" : "board.confirm";
  if (!learning || orders.length === 0) return null;
  if (orders.some(({ type }) => type === "capture")) return "hint.take";
  return orders.some(({ type }) => type !== "move") ? "hint.strike" : "hint.move";
}
