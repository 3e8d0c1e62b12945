// The shell needs this and none of the curves, so it has a module of its own.

/** Returns whether the user has asked their device for less animation. */
export function reducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
