// Chooses the sentence that shows above the controls.
import { luresFor } from "../choices.ts";
import type { Controls } from "../controls.ts";
import type { Props, TextKey } from "../types.ts";

/** A player is told how to move and to attack in this many rounds. In the campaign, only the first mission tells them. */
const ROUNDS_WITH_TIPS = 2;

export function tipFor(
  { transition: { view }, options, canAct, pending }: Props,
  { selection, orders, ready }: Controls,
): TextKey | null {
  const strike = orders.find(({ to }) => to === selection?.target);
  if (strike) return strike.type === "capture" ? "board.confirmCapture" : "board.confirm";
  if (canAct && selection && view.units[selection.cell]?.followUp && orders.length > 0)
    return "hint.followUp";
  if (canAct && !selection && luresFor(view).length > 0) return "hint.lure";
  const isLearning = options.campaign ? options.campaign === 1 : view.round <= ROUNDS_WITH_TIPS;
  if (!isLearning || !canAct || pending.length > 0) return null;
  if (orders.some(({ type }) => type === "capture")) return "hint.take";
  if (orders.length > 0)
    return orders.some(({ type }) => type !== "move") ? "hint.strike" : "hint.move";
  if (selection) return null;
  return ready > 0 ? "hint.soldier" : "hint.endTurn";
}
