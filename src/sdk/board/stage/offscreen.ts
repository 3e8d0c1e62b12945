/** A canvas that is not on the page, and its pen. A browser that is out of canvas memory gives none. */
export function offscreen(
  width: number,
  height: number,
): [HTMLCanvasElement, CanvasRenderingContext2D | null] {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return [canvas, canvas.getContext("2d")];
}
