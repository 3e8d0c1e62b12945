// The controls that float over a board which fills the screen.
import { type ComponentChildren, type ComponentProps, createPortal, type JSX } from "preact";
import { Dialog } from "../ui/Dialog.tsx";
import { toast } from "../ui/toasts.tsx";
import type { Camera, Point } from "../viewport/camera.ts";
import "../styles/floating.css";

/** The dock lies along the bottom of a portrait screen, and in the bottom right corner of others. */
export function Dock({ children }: { children: ComponentChildren }): JSX.Element {
  return <section class="dock">{children}</section>;
}

/** Says whether the dock covers a point of the world. */
export function isUnderDock(camera: Camera, point: Point): boolean {
  const dock = document.querySelector<HTMLElement>(".dock");
  const corner = dock && camera.toWorld({ x: dock.offsetLeft, y: dock.offsetTop });
  return corner !== null && point.x > corner.x && point.y > corner.y;
}

/** A dialog that a control in the dock opens. It is placed outside the dock, whose styles would reach it. */
export function DockDialog(props: ComponentProps<typeof Dialog>): JSX.Element {
  return createPortal(<Dialog {...props} />, document.querySelector(".board") ?? document.body);
}

interface Props {
  label: string;
  picture: ComponentChildren;
  /** This number shows on the button's corner, unless it is 0. */
  count?: number;
  /** This says why the button cannot be used now. A tap shows it. */
  why?: string | null;
  primary?: boolean;
  busy?: boolean;
  onClick(): void;
}

/** A button in the dock's bottom row. */
export function DockButton({
  label,
  picture,
  count,
  why,
  primary,
  busy,
  onClick,
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`dock-button${primary ? " main" : ""}${primary && !why ? " primary" : ""}`}
      aria-disabled={Boolean(why)}
      aria-busy={busy}
      onClick={() => (why ? toast(why) : onClick())}
    >
      {picture}
      <span>{label}</span>
      {count ? (
        <b class="count" aria-hidden="true">
          {count}
        </b>
      ) : null}
    </button>
  );
}
