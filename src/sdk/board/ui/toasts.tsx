import { signal } from "@preact/signals";
import type { JSX } from "preact";

const shown = signal("");
const spoken = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a sentence for a few seconds. A longer sentence stays longer. */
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

/** Has screen readers read out a sentence, without showing it. */
export function announce(text: string): void {
  spoken.value = text;
}

export function Toasts(): JSX.Element {
  return (
    <>
      <div class="toasts" role="alert">
        {shown.value && <p key={shown.value}>{shown.value}</p>}
      </div>
      <div class="visually-hidden" aria-live="polite">
        {spoken.value}
      </div>
    </>
  );
}
