// Helps a board with buttons that are held, and with actions that need a second press.
import { useRef } from "preact/hooks";
import { DOUBLE_TAP } from "../../ui/double-tap.ts";
import { toast } from "../../ui/toasts.tsx";

const RELEASES = ["pointerup", "pointercancel", "keyup", "blur"];

/** Resolves when the button or key that is now held is let go. */
export function nextRelease(): Promise<void> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const release = (): void => {
      listening.abort();
      resolve();
    };
    for (const name of RELEASES) addEventListener(name, release, { signal: listening.signal });
  });
}

/**
 * Returns a function that says whether an action may go ahead. If the action has a warning, the first
 * press only shows it, and so does each press that follows without a pause. A new `view` forgets what was shown.
 */
export function useWarnings(view: unknown): (action: string, warning: string | null) => boolean {
  const shown = useRef<{ view: unknown; action: string; time: number } | null>(null);
  return (action, warning) => {
    if (warning === null) return true;
    const [last, time] = [shown.current, performance.now()];
    const isKnown = last !== null && last.view === view && last.action === action;
    if (isKnown && time - last.time > DOUBLE_TAP) return true;
    shown.current = { view, action, time };
    if (!isKnown) toast(warning);
    return false;
  };
}
