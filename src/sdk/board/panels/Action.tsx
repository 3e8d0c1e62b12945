import type { ComponentChildren, JSX } from "preact";
import { toast } from "../ui/toasts.tsx";

interface Props {
  label: string;
  picture?: ComponentChildren;
  price?: ComponentChildren;
  /** The note says what the action will do. */
  note?: string;
  /**
   * This says why the action cannot be taken now. It is shown in place of the note, and again on a
   * tap.
   */
  why?: string | null;
  primary?: boolean;
  /** Set this for an action that can stay switched on. */
  pressed?: boolean;
  onClick(): void;
}

/**
 * An action is a tile in a board's `.actions`. It stays focusable when disabled, so that its reason
 * can be read.
 */
export function Action({
  label,
  picture,
  price,
  note,
  why,
  primary,
  pressed,
  onClick,
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class={primary && !why ? "action primary" : "action"}
      aria-disabled={Boolean(why)}
      aria-pressed={pressed}
      onClick={() => (why ? toast(why) : onClick())}
    >
      {picture}
      <span>
        <b>
          {label} {price !== undefined && <span class="price">{price}</span>}
        </b>
        <small>{why || note}</small>
      </span>
    </button>
  );
}
