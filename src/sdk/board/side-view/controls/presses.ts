// Helps a board with buttons that are held, and with actions that need a second press.
import { useRef } from "preact/hooks";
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
 * press only shows it. A new `view` forgets what was shown.
 */
export function useWarnings(view: unknown): (action: string, warning: string | null) => boolean {
  const shown = useRef<{ view: unknown; action: string } | null>(null);
  return (action, warning) => {
    const last = shown.current;
    if (warning === null || (last !== null && last.view === view && last.action === action))
      return true;
    shown.current = { view, action };
    toast(warning);
    return false;
  };
}
