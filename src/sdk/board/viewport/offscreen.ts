/**
 * Makes a canvas that is not on the page, and its context. The context is null if the browser is
 * out of canvas memory.
 */
export function offscreen(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): [HTMLCanvasElement, CanvasRenderingContext2D | null] {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return [canvas, canvas.getContext("2d", settings)];
}
