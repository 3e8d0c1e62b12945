// Chooses the hints that lead a new player to a first invention and a first army.

import { useRef } from "preact/hooks";
import { towersOf } from "../rules/economy/towers.ts";
import type { Controls } from "./controls.ts";
import type { TextKey } from "./types.ts";

/** No tutorial hints are shown after this many steps. */
const TUTORIAL_STEPS = 180;

export function useHint({ view, board, aim, tab }: Controls, alarmed: boolean): TextKey | null {
  const hasMarched = useRef(false);
  const { seat, canAct } = board;
  if (seat === null || !canAct) return null;
  if (view.phase === "choosing") return view.seats[seat]?.start === null ? "hint.choose" : null;
  if (aim) return aim.to === null ? "aim.pick" : "aim.again";

  const towers = towersOf(view, seat).map(([, { inside }]) => inside);
  const [home] = towers;
  if (!home || view.step > TUTORIAL_STEPS) return null;
  if (alarmed) return tab === "defence" ? null : "hint.defend";
  hasMarched.current ||=
    towers.length > 1 ||
    view.sectors.some(({ armies }) => armies[seat]) ||
    Object.values(view.marches).some((march) => march.seat === seat);
  if (towers.every(({ known }) => Object.keys(known).length === 0)) {
    if (home.research || home.duties.research) return "hint.inventing";
    return view.options.epoch === 0 ? "hint.invent" : "hint.automate";
  }
  if (!hasMarched.current) return tab === "army" ? "hint.send" : "hint.army";
  return towers.some(({ duties }) => duties.research) ? null : "hint.automate";
}
