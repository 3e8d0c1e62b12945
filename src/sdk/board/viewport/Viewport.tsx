import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../animation/reduced-motion.ts";
import { t } from "../text/catalogue.ts";
import { IconButton } from "../ui/Icon.tsx";
import type { Camera, Point } from "./camera.ts";
import { type Context2D, useCanvas } from "./canvas.ts";
import { type GestureHandlers, listenForGestures } from "./gestures.ts";
import "../styles/board.css";

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOM_STEP = 1.3;
const PAN_STEP = 60;

interface Props extends GestureHandlers {
  camera: Camera;
  /** The label tells screen readers what the map shows and which keys work. */
  label: string;
  /** Paints in world units. Returns true while something still moves. */
  draw(ctx: Context2D, now: number): boolean;
  /** Returns true if it used the key. Otherwise the arrows pan, and + and - zoom. */
  onKey?(event: KeyboardEvent): boolean;
  /** The children, such as a `.hud` or a `.hint`, are laid over the map. */
  children?: ComponentChildren;
}

/** A board's own keys work wherever the focus is, unless the focused control needs the key itself. */
function isForViewport(event: KeyboardEvent, canvas: Element | null, { onKey }: Props): boolean {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return false;
  if (target === canvas) return true;
  if (!onKey || target.closest("dialog") !== canvas?.closest("dialog")) return false;
  if (target.closest("input, select, textarea, [contenteditable], [role=log]")) return false;
  return target === document.body || (key !== "Enter" && key !== " ");
}

/** Only keys that move something repeat while they are held. */
function pressKey(event: KeyboardEvent, { camera, onKey }: Props): void {
  const arrow = ARROWS[event.key];
  if ((arrow || !event.repeat) && onKey?.(event)) event.preventDefault();
  else if (arrow) camera.pan(-arrow.x * PAN_STEP, -arrow.y * PAN_STEP);
  else if (event.key === "+" || event.key === "=") camera.zoomBy(ZOOM_STEP);
  else if (event.key === "-") camera.zoomBy(1 / ZOOM_STEP);
}

/**
 * The viewport is a board's map: a canvas that shows the part of the world that the camera sees.
 */
export function Viewport(props: Props): JSX.Element {
  const { camera, label, draw, children } = props;
  const latest = useRef(props);
  latest.current = props;

  const canvas = useCanvas(camera, (ctx, size, now) => {
    if (size.width !== camera.screen.width || size.height !== camera.screen.height)
      camera.resize(size);
    camera.advance(now, reducedMotion());
    const { left, top } = camera.visible;
    // This attribute lets a test, or anything else that drives the page, find a point of the world
    // on screen.
    ctx.canvas.dataset.camera = `${left} ${top} ${camera.zoom}`;
    ctx.transform(camera.zoom, 0, 0, camera.zoom, -left * camera.zoom, -top * camera.zoom);
    return draw(ctx, now);
  });

  useEffect(() => {
    const listening = new AbortController();
    if (canvas.current)
      listenForGestures(canvas.current, camera, () => latest.current, listening.signal);
    const keyDown = (event: KeyboardEvent): void => {
      if (!isForViewport(event, canvas.current, latest.current)) return;
      // After an arrow, Enter must act on the map, and not press the button that had the focus.
      if (event.key in ARROWS) canvas.current?.focus({ preventScroll: true });
      pressKey(event, latest.current);
    };
    addEventListener("keydown", keyDown, { signal: listening.signal });
    return () => listening.abort();
  }, [camera, canvas]);

  return (
    <div class="viewport">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: this role hands it the arrow keys */}
      <canvas ref={canvas} tabIndex={0} role="application" aria-label={label} />
      <div class="zoom">
        <IconButton
          icon="plus"
          label={t("board.zoomIn")}
          onClick={() => camera.zoomBy(ZOOM_STEP)}
        />
        <IconButton
          icon="minus"
          label={t("board.zoomOut")}
          onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
        />
      </div>
      {children}
    </div>
  );
}
