// Lets a player steer a beast by hand, and chooses the hint to show.

import { useEffect, useRef, useState } from "preact/hooks";
import { HERE, HIDE, MARK } from "../rules/figures.ts";
import { commandFor, isSprint, reachable } from "../rules/moves.ts";
import type { Answer, OwnBeast } from "../rules/types.ts";
import type { Props, TextKey } from "./types.ts";

/**
 * The keys are matched by `code`, so that they have the same positions on every keyboard layout.
 */
const KEYS: Record<string, Answer> = {
  ...{ ArrowUp: 7, ArrowLeft: 11, ArrowRight: 13, ArrowDown: 17 },
  ...{ KeyQ: 6, KeyW: 7, KeyE: 8, KeyA: 11, KeyS: 17, KeyD: 13, KeyZ: 16, KeyC: 18 },
  ...{ KeyX: HERE, KeyH: HIDE },
};

/**
 * Returns this round's answer, which shows before the server has it, and a function that gives an
 * answer.
 */
export function useSteering(
  { transition: { view }, send }: Props,
  active: boolean,
): [Answer | null, (answer: Answer) => void] {
  const [given, setGiven] = useState<{ round: number; answer: Answer } | null>(null);
  const choose = async (answer: Answer): Promise<void> => {
    const mine = { round: view.round, answer };
    setGiven(mine);
    if (!(await send(commandFor(view.round, answer))))
      setGiven((last) => (last === mine ? null : last));
  };

  const latest = useRef(choose);
  latest.current = choose;
  useEffect(() => {
    if (!active) return;
    const onKey = (event: KeyboardEvent): void => {
      const step = KEYS[event.code];
      const elsewhere = (event.target as Element).closest("dialog, input, canvas, .beast-ranking");
      if (step === undefined || elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat) latest.current(event.shiftKey && step !== HIDE ? 2 * step - HERE : step);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [active]);

  return [given?.round === view.round ? given.answer : (view.beast?.answer ?? null), choose];
}

/** Returns the key of the hint that matters most for what the beast sees. */
export function hintFor({ sight, coolDown, energy, last }: OwnBeast): TextKey {
  const cells = reachable(coolDown);
  const within = (mark: string): boolean => cells.some((index) => sight?.[index] === mark);
  if (sight?.includes(MARK.stronger)) return "hint.stronger";
  if (!last || last.fault === "silent") return "hint.tap";
  if (within(MARK.weaker)) return "hint.weaker";
  if (sight?.includes(MARK.equal)) return "hint.equal";
  if (sight?.includes(MARK.hidden)) return "hint.hidden";
  if (energy < 10) return "hint.hungry";
  return cells.some((index) => !isSprint(index) && sight?.[index] === MARK.food)
    ? "hint.food"
    : "hint.search";
}
