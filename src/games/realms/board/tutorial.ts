// The tutorial tells a new player what to do next, with a sentence and a cell to point at.

import { entries } from "../../../sdk/game/grid.ts";
import { legal } from "../rules/commands/legal.ts";
import { FOG } from "../rules/figures.ts";
import type { Command, View } from "../rules/types.ts";
import type { Order } from "./choices.ts";
import type { Props, TextKey } from "./types.ts";

/** An arrow on the board leads from the cell `from` to the cell `to`. */
export interface Pointer {
  to?: number;
  from?: number;
}

export interface TutorialStep extends Pointer {
  key: TextKey;
}

/** The tutorial ends after this many rounds, when the player knows how to move. */
const ROUNDS_WITH_HINTS = 3;

export function isInTutorial({ transition, options: { campaign } }: Props): boolean {
  return campaign ? campaign === 1 : transition.view.round <= ROUNDS_WITH_HINTS;
}

export function nextStep(view: View, canAct: boolean): TutorialStep {
  if (!canAct) return { key: "hint.waiting" };
  const commands = legal(view);
  const steps: [Command["type"], TextKey][] = [
    ["capture", "hint.capture"],
    ["attack", "hint.fight"],
    ["upgrade", "hint.upgrade"],
    ["move", moveHintKey(view)],
    ["recruit", "hint.recruit"],
  ];
  for (const [type, key] of steps) {
    const command = commands.find((one) => one.type === type);
    if (command && "from" in command) return { key, to: command.from };
    if (command && "at" in command) return { key, to: command.at };
  }
  return { key: "hint.endTurn" };
}

function moveHintKey({ me, units, castles, terrain }: View): TextKey {
  const hasUnowned = (things: Record<number, { owner: number | null }>): boolean =>
    entries(things).some(([, { owner }]) => owner === null);
  if (me?.wave || hasUnowned(units)) return "hint.defend";
  if (hasUnowned(castles)) return "hint.village";
  return terrain.includes(FOG) ? "hint.explore" : "hint.soldier";
}

/** Returns the key of the hint that shows over the map while a soldier is selected. */
export function selectionHintKey(
  orders: Order[],
  strike: Order | undefined,
  inTutorial: boolean,
): TextKey | null {
  if (strike) return strike.type === "capture" ? "board.confirmCapture" : "board.confirm";
  if (!inTutorial || orders.length === 0) return null;
  if (orders.some(({ type }) => type === "capture")) return "hint.take";
  return orders.some(({ type }) => type !== "move") ? "hint.strike" : "hint.move";
}
