// Name plates are DOM elements that follow points of the map, so their text is sharp and can be read aloud.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Camera, Point } from "../viewport/camera.ts";
import "../styles/plates.css";

/** Below this zoom, the plates would crowd each other, so they get the class `far`. */
const FAR = 0.4;

/** Holds `Pinned` elements. A pan moves only this element, and the plates take no taps from the map. */
export function Plates({
  camera,
  children,
}: {
  camera: Camera;
  children: ComponentChildren;
}): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const follow = (): void => {
      const { left, top } = camera.visible;
      const { zoom } = camera;
      layer.current?.style.setProperty(
        "transform",
        `translate(${Math.round(-left * zoom)}px, ${Math.round(-top * zoom)}px)`,
      );
      layer.current?.style.setProperty("--zoom", `${zoom}px`);
      layer.current?.classList.toggle("far", zoom < FAR);
    };
    follow();
    return camera.watch(follow);
  }, [camera]);
  return (
    <div ref={layer} class="plates">
      {children}
    </div>
  );
}

/** Hangs its children from a point of the world. */
export function Pinned({ at, children }: { at: Point; children: ComponentChildren }): JSX.Element {
  return (
    <div class="pinned" style={{ "--x": at.x, "--y": at.y }}>
      {children}
    </div>
  );
}

/** Returns the whole plate that a tap on the map landed on. A drag that starts there still pans the map. */
export function plateUnder({
  target,
  clientX,
  clientY,
}: PointerEvent): HTMLButtonElement | undefined {
  const viewport = target instanceof Element ? target.closest(".viewport") : null;
  const plates =
    viewport?.querySelectorAll<HTMLButtonElement>(".plates:not(.far) .plate:not(.small)") ?? [];
  return Array.from(plates).find((plate) => {
    const { left, top, right, bottom } = plate.getBoundingClientRect();
    return clientX > left && clientX < right && clientY > top && clientY < bottom;
  });
}
