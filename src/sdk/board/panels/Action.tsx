import type { ComponentChildren, JSX } from "preact";
import { pictureUrl } from "../drawing/sprites.ts";
import { toast } from "../ui/toasts.tsx";

/** A bundled picture within text. A one-colour icon needs a `backing` colour. */
export function Picture({
  svg,
  backing,
  label = "",
}: {
  svg: string;
  backing?: string;
  label?: string;
}): JSX.Element {
  return (
    <img
      class={backing ? "picture backed" : "picture"}
      src={pictureUrl(svg)}
      alt={label}
      style={{ background: backing }}
    />
  );
}

interface Props {
  label: string;
  picture?: ComponentChildren;
  price?: ComponentChildren;
  /** What it will do. */
  note?: string;
  /** Why it cannot be done now. It is shown in place of the note, and again on a tap. */
  why?: string | null;
  primary?: boolean;
  /** For one that stays switched on. */
  pressed?: boolean;
  onClick(): void;
}

/** A tile in a board's `.actions`. It stays focusable when disabled, so that its reason can be read. */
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
