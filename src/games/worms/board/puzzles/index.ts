import type { PuzzleBoard } from "../../../../sdk/board/programs/puzzles.ts";
import type { UncheckedSay } from "../../../../sdk/board/text/catalogue.ts";
import type { Frame, World, WormPuzzleTypes } from "../../puzzles/world.ts";
import { TAU } from "../../rules/figures.ts";
import type { Point } from "../../rules/types.ts";
import { cuesOfEvents } from "../sounds.ts";
import { duration } from "../timeline.ts";
import { OWN_WORM, pictureOf } from "./picture.ts";

/** A step or a turn takes at least this many milliseconds, so that its line can be seen. */
const SHORTEST_MS = 320;

function status({ goal }: World, { view, shotsLeft }: Frame, say: UncheckedSay): string[] {
  const heading = view.worms[OWN_WORM]?.heading ?? 0;
  const [angle, degrees] = [Number(heading.toFixed(2)), Math.round((360 * heading) / TAU)];
  const shots = goal === "targets" ? [say("puzzles.shots", { count: shotsLeft })] : [];
  return [say("puzzles.angle", { angle: String(angle), degrees }), ...shots];
}

/** Says how far each thing is from the pupil's worm. */
function describe({ start }: World, { view }: Frame, say: UncheckedSay): string {
  const own = view.worms[OWN_WORM] ?? start;
  const placed = (kind: string, { x, y }: Point): string =>
    say(`puzzles.place.${kind}`, { right: (x - own.x).toFixed(1), up: (y - own.y).toFixed(1) });
  return [
    ...Object.values(view.worms)
      .filter(({ id }) => id !== OWN_WORM)
      .map((worm) => placed(worm.seat > 0 ? "rival" : "friend", worm)),
    ...Object.values(view.food).map((food) => placed("food", food)),
  ].join(" ");
}

export default {
  pictureOf,
  duration: ({ events }) => Math.max(SHORTEST_MS, duration(events)),
  sounds: (_before, { events }) => cuesOfEvents(events),
  status,
  describe,
} satisfies PuzzleBoard<WormPuzzleTypes>;
