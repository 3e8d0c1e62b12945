// Decides how many pixels a canvas gets. A device that cannot keep a map moving gets half as many.

/** A higher pixel ratio lowers the frame rate on a phone, and looks no sharper. */
const SHARP = 2;
/** This is one step down in the scales of sprites, so those that are rendered later are copied without scaling. */
const COARSE = (SHARP * 0.85) / 1.2;
/** A frame that keeps the page busy for longer than this many milliseconds is slow. */
const SLOW_FRAME = 22;
/** A device is slow once its slow frames outnumber its quick ones by this many. */
const PATIENCE = 12;

let slowness = 0;
let isTiming = false;

/** This is for pictures that are painted once. */
export function sharpPixelRatio(): number {
  return Math.min(SHARP, devicePixelRatio);
}

/** This is for maps. It never rises again while the page is open, because a change repaints every cache. */
export function pixelRatio(): number {
  return Math.min(slowness < PATIENCE ? SHARP : COARSE, devicePixelRatio);
}

/**
 * Times a frame whose painting began at `start`. The timer runs once the browser has turned the drawing
 * into pixels. The time between frames would not do, because a phone that saves power shows only 30 a second.
 */
export function timeFrame(start: number): void {
  if (isTiming || pixelRatio() <= COARSE) return;
  isTiming = true;
  setTimeout(() => {
    isTiming = false;
    slowness = Math.max(0, slowness + (performance.now() - start > SLOW_FRAME ? 1 : -1));
  });
}
