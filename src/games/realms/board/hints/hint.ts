import { useEffect, useState } from "preact/hooks";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import { announce } from "../../../../sdk/board/ui/toasts.tsx";
import type { View } from "../../rules/types.ts";
import { describeCell } from "../explain/cells.ts";
import type { Props } from "../types.ts";
import type { Advice } from "./advice.ts";

export interface Hint {
  /** The advice lasts until the position changes, and is hidden while something else is selected. */
  advice: Advice | null;
  /** Advice that was asked for has a button that carries it out. The guide's advice has none. */
  requested: boolean;
  /** This is null in a match against another person, and in a daily challenge. */
  ask: (() => void) | null;
  busy: boolean;
}

/** The campaign's first mission has a guide, which gives a hint for every position without being asked. */
export function useHint(board: Props, selected: number | undefined, onAdvice: () => void): Hint {
  const { transition, options, players, seat, canAct, pending, say } = board;
  const { view } = transition;
  const [given, setGiven] = useState<{ view: View; advice: Advice; requested: boolean } | null>(
    null,
  );
  const [asked, setAsked] = useState(false);
  const [run, busy] = useTask(say);
  const idle = canAct && pending.length === 0;
  const solo = players.every(({ kind }, other) => other === seat || kind === "bot");
  const guided = solo && options.campaign === 1 && given?.view !== view;

  // If a hint is requested while a command is pending, it is given for the position after that
  // command.
  useEffect(() => {
    if (!canAct || idle) setAsked(false);
    if (!(asked || guided) || !idle || seat === null) return;
    run(async () => {
      const advice = (await import("./advice.ts")).advise(view, seat, say);
      const cells = [advice.from ?? [], advice.to ?? []].flat();
      setGiven({ view, advice, requested: asked });
      if (asked) onAdvice();
      announce([advice.text, ...cells.map((cell) => describeCell(view, cell, board))].join(" "));
    });
  }, [asked, idle, canAct, guided && view]);

  const advice = idle && given?.view === view ? given.advice : null;
  const isRelevant = [undefined, advice?.from, advice?.to].includes(selected);
  return {
    advice: isRelevant ? advice : null,
    requested: given?.requested ?? false,
    ask: solo && !board.unaided ? () => setAsked(true) : null,
    busy: asked || busy,
  };
}
