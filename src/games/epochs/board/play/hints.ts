// Chooses the hints that lead a new player to a first invention and a first army.
import { useRef } from "preact/hooks";
import { towersOf } from "../../rules/economy/towers.ts";
import type { TextKey } from "../types.ts";
import type { Controls } from "./controls.ts";

/** No hints are shown after this many steps. */
const TUTORIAL_STEPS = 150;

export function useHint({ view, board }: Controls): TextKey | null {
  const hasMarched = useRef(false);
  const { seat, canAct } = board;
  const towers = towersOf(view, seat).map(([, { inside }]) => inside);
  if (seat === null || !canAct || towers.length === 0 || view.step > TUTORIAL_STEPS) return null;
  hasMarched.current ||=
    towers.length > 1 ||
    view.sectors.some(({ armies }) => armies[seat]) ||
    Object.values(view.marches).some((march) => march.seat === seat);
  const isAutomatic = towers.some(({ duties }) => duties.research);
  if (
    !isAutomatic &&
    towers.every(({ known, research }) => !research && Object.keys(known).length === 0)
  )
    return "hint.invent";
  if (!hasMarched.current) return "hint.send";
  if (towers.length === 1) return "hint.jobs";
  return isAutomatic ? null : "hint.automate";
}
