import { signal } from "@preact/signals";
import type { JSX } from "preact";

const shown = signal("");
const spoken = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** A sentence that shows for a few seconds, longer if there is more to read. */
export function toast(text: string): void {
  shown.value = text;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      shown.value = "";
    },
    2500 + text.length * 45,
  );
}

/** A sentence for screen readers alone. */
export function announce(text: string): void {
  spoken.value = text;
}

export function Toasts(): JSX.Element {
  return (
    <>
      <div class="toasts" role="alert">
        {shown.value && <p key={shown.value}>{shown.value}</p>}
      </div>
      <div class="unseen" aria-live="polite">
        {spoken.value}
      </div>
    </>
  );
}
