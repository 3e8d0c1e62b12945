/** A change of the ground covers what is within `radius` of a point, or of the line from there to `to`. */
interface Change {
  kind: string;
  x: number;
  y: number;
  radius: number;
  to?: { x: number; y: number };
}

function isSame(a: Change, b: Change | undefined): boolean {
  return (
    a.x === b?.x &&
    a.y === b.y &&
    a.kind === b.kind &&
    a.radius === b.radius &&
    a.to?.x === b.to?.x &&
    a.to?.y === b.to?.y
  );
}

/** Says whether `changes` begin with all of the `earlier` ones. */
export function continues(changes: readonly Change[], earlier: readonly Change[]): boolean {
  return (
    earlier.length <= changes.length &&
    earlier.every((change, index) => isSame(change, changes[index]))
  );
}
