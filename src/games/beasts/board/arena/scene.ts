// Says what the arena's painter is given, and works out what each beast did between two snapshots.
import { wayBetween } from "./layout.ts";

export interface SceneBeast {
  /** The seat chooses the species and the colour. */
  seat: number;
  cell: number;
  energy: number;
  hiding: boolean;
}

/** A snapshot is the arena at the end of a round. It lists only living beasts. */
export interface Snapshot {
  food: ReadonlySet<number>;
  beasts: readonly SceneBeast[];
  /** For each seat, this is the seat that ate its beast, or null. */
  eatenBy: readonly (number | null)[];
}

export interface Change {
  from: SceneBeast;
  /** A beast that died has no energy here. One that was eaten ends on its eater's cell. */
  to: SceneBeast;
  move: "rest" | "step" | "sprint";
  meal: "food" | "beast" | null;
  death: "eaten" | "starved" | null;
}

export interface Scene {
  before: Snapshot;
  after: Snapshot;
  changes: Change[];
}

/** Without `before`, the scene stands still. */
export function sceneOf(size: number, after: Snapshot, before = after): Scene {
  const living = new Map(after.beasts.map((beast) => [beast.seat, beast]));
  const eaters = before.beasts.map(({ seat }) => after.eatenBy[seat]);
  const changes = before.beasts.map((from): Change => {
    const eater = after.eatenBy[from.seat] ?? null;
    const end = living.get(eater ?? from.seat)?.cell ?? from.cell;
    const to = living.get(from.seat) ?? { ...from, cell: end, energy: 0 };
    const { x, y } = wayBetween(size, from.cell, to.cell);
    const cells = Math.max(Math.abs(x), Math.abs(y));
    const move = cells > 1 ? "sprint" : cells > 0 ? "step" : "rest";
    if (!living.has(from.seat))
      return { from, to, move, meal: null, death: eater === null ? "starved" : "eaten" };
    const fed = before.food.has(to.cell) || to.energy > from.energy;
    const meal = eaters.includes(from.seat) ? "beast" : fed ? "food" : null;
    return { from, to, move, meal, death: null };
  });
  return { before, after, changes };
}
