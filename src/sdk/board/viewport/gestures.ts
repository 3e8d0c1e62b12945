// Handles taps, drags, pinches and the mouse wheel in the same way on every board.
import type { Camera, Point } from "./camera.ts";

/** A board returns this to handle a drag itself. The points are in world units. */
export interface Drag {
  move(point: Point): void;
  /** The point is null if a second finger or the browser cancelled the drag. */
  end(point: Point | null): void;
}

export interface GestureHandlers {
  onTap?(point: Point, event: PointerEvent): void;
  /** This is called when a drag starts at `point`. If it returns null, the drag pans the camera. */
  onDrag?(point: Point, event: PointerEvent): Drag | null;
}

/** A tap may move by this many pixels, because a finger always rolls a little. */
const TAP_SLOP = 8;
/** A swipe that starts within this many pixels of the screen's side makes Safari leave the page. */
const EDGE = 24;

export function listenForGestures(
  element: HTMLElement,
  camera: Camera,
  handlers: () => GestureHandlers,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, Point>();
  let origin: Point | null = null;
  let drag: Drag | null = null;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const endDrag = (point: Point | null): void => {
    drag?.end(point);
    drag = null;
  };

  const down = (event: PointerEvent): void => {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    origin = pointers.size === 1 ? pointOf(event) : null;
    endDrag(null);
  };

  const move = (event: PointerEvent): void => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const point = pointOf(event);
    if (origin) {
      if (Math.hypot(point.x - origin.x, point.y - origin.y) < TAP_SLOP) return;
      drag = handlers().onDrag?.(camera.toWorld(origin), event) ?? null;
      origin = null;
    }
    pointers.set(event.pointerId, point);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (drag) drag.move(camera.toWorld(point));
    else if (!other) camera.pan(point.x - last.x, point.y - last.y);
    else {
      const spread = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - other.x, y - other.y));
      camera.pan((point.x - last.x) / 2, (point.y - last.y) / 2);
      camera.zoomBy(spread(point) / spread(last), {
        x: (point.x + other.x) / 2,
        y: (point.y + other.y) / 2,
      });
    }
  };

  const up = (event: PointerEvent): void => {
    if (!pointers.delete(event.pointerId)) return;
    const point = event.type === "pointerup" ? camera.toWorld(pointOf(event)) : null;
    if (origin && point) handlers().onTap?.(point, event);
    origin = null;
    endDrag(point);
  };

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    // A trackpad's pinch arrives as small wheel steps with the control key.
    camera.zoomBy(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), pointOf(event));
  };

  // `touch-action` does not prevent Safari's edge swipe, but this does. Pointer events still
  // arrive.
  const touch = (event: TouchEvent): void => {
    const x = event.changedTouches[0]?.clientX ?? EDGE;
    if (event.cancelable && (x < EDGE || x > innerWidth - EDGE)) event.preventDefault();
  };

  element.addEventListener("touchstart", touch, { signal, passive: false });
  // Chromium takes a quick drag for a fling, and uses the next tap up to stop it. The click that follows
  // a touch would press a control that the tap has just put under the finger.
  for (const type of ["touchmove", "touchend"])
    element.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      signal,
      passive: false,
    });
  element.addEventListener("pointerdown", down, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", up, { signal });
  element.addEventListener("pointercancel", up, { signal });
  element.addEventListener("wheel", wheel, { signal, passive: false });
  // A long press would open the browser's menu in the middle of a drag.
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}
