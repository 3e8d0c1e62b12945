// Guards every page against double taps. A control that appears or changes under a finger ignores the
// second tap.

import { DOUBLE_TAP } from "../../../sdk/board/ui/double-tap.ts";

/** Two taps within this many pixels count as being on the same spot. */
const SAME_SPOT = 32;
const CONTROLS = "button, a, summary, label, input, select, canvas, dialog";

interface Tap {
  control: Element | null;
  action: string;
  time: number;
  /** This is null if the control was pressed with the keyboard. */
  spot: { x: number; y: number } | null;
}

/**
 * Identifies a control's action by its label. Digits are ignored, because a price or a count may change
 * while the action stays.
 */
function actionOf(control: Element | null): string {
  if (!control?.matches("button, a")) return "";
  const label =
    control.getAttribute("aria-label") ?? (control.querySelector("b") ?? control).textContent;
  return `${label?.replace(/[\d\s]/g, "")} ${control.getAttribute("aria-pressed")}`;
}

function tapOf(event: MouseEvent): Tap {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  const byKey = event.type === "click" && event.detail === 0;
  const spot = byKey ? null : { x: event.clientX, y: event.clientY };
  return { control, action: actionOf(control), time: event.timeStamp, spot };
}

function isAccidental(tap: Tap, before: Tap | null): boolean {
  if (!before || tap.time - before.time > DOUBLE_TAP) return false;
  if (tap.control === before.control) return tap.action !== before.action;
  const { spot } = tap;
  return Boolean(
    spot && before.spot && Math.hypot(spot.x - before.spot.x, spot.y - before.spot.y) < SAME_SPOT,
  );
}

export function guardTaps(): void {
  /** `latest` is the last tap that was not ignored. `earlier` is what it was when the current press began. */
  let latest: Tap | null = null;
  let earlier: Tap | null = null;
  let ignoring = false;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    isIgnored: (event: WindowEventMap[Type]) => boolean,
  ): void =>
    addEventListener(
      type,
      (event) => {
        if (!isIgnored(event)) return;
        event.preventDefault();
        event.stopImmediatePropagation();
      },
      { capture: true },
    );

  listen("pointerdown", (event) => {
    earlier = latest;
    ignoring = event.isPrimary && isAccidental(tapOf(event), earlier);
    return ignoring;
  });
  listen("pointerup", (event) => {
    if (!ignoring) latest = tapOf(event);
    return false;
  });
  listen("click", (event) => {
    // A label passes its click on to its field, and a script may click too.
    if (!event.isTrusted || event.target instanceof HTMLInputElement)
      return ignoring && event.detail > 0;
    const tap = tapOf(event);
    // A control can also change between the press and the release.
    if (tap.spot) return ignoring || isAccidental(tap, earlier);
    if (isAccidental(tap, latest)) return true;
    latest = tap;
    return false;
  });
  // Holding Enter would press a button again and again.
  listen(
    "keydown",
    ({ repeat, key, target }) => repeat && key === "Enter" && target instanceof HTMLButtonElement,
  );
}
