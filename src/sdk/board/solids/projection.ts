// The isometric view that all models and maps share. A tile is 100 units a side. On the screen, x
// runs down and to the right, y runs down and to the left, and z runs up.
import { normalised, type Vector } from "./vector.ts";

export const TILE = 100;

/** Returns how far right, how far down and how near to the eye a point is. A tile is 5 wide to 3 high. */
export function project([x, y, z]: Vector): Vector {
  const forward = (x + y) * Math.SQRT1_2;
  return [(x - y) * Math.SQRT1_2, forward * 0.6 - z * 0.8, forward * 0.8 + z * 0.6];
}

/** These directions are already projected. The sun stands at the upper left. */
export const SUN = normalised(project([-0.08, 0.62, 0.78]));
export const UP = project([0, 0, 1]);

/** A model that faces `right` or `left` shows its face. The other two show its back. */
export type Facing = "right" | "left" | "backLeft" | "backRight";

/** Models are built facing +x. Two facings mirror the model before it is lit, so the sun stays put. */
export const FACINGS: Record<Facing, (point: Vector) => Vector> = {
  right: (point) => point,
  left: ([x, y, z]) => [y, x, z],
  backLeft: ([x, y, z]) => [-x, -y, z],
  backRight: ([x, y, z]) => [-y, -x, z],
};
