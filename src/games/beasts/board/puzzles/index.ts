import { meadow } from "../../../../sdk/board/models/plants.ts";
import type { PaintingSupport, PuzzleBoard } from "../../../../sdk/board/programs/puzzles.ts";
import type { Cue } from "../../../../sdk/board/sound/cues.ts";
import type { UncheckedSay } from "../../../../sdk/board/text/catalogue.ts";
import { at } from "../../../../sdk/game/json.ts";
import {
  type BeastPuzzleTypes,
  type Frame,
  layoutOf,
  PAINT,
  type World,
} from "../../puzzles/world.ts";
import { MOVING } from "../arena/poses.ts";
import { beastOf } from "../models/beasts.ts";
import { flag, WALLS } from "../models/puzzles.ts";
import { apple, mouse, ogre } from "../models/sights.ts";
import { ownBeast } from "./grid.ts";
import { BeastPicture, layoutIn } from "./picture.ts";

const MOVE_MS = 600;

function sounds(before: Frame, after: Frame): Cue[] {
  const landing = MOVING * MOVE_MS;
  const hop: Cue = [0, "hop"];
  if (after.bumped !== null) return [hop, [0.3 * MOVE_MS, "ouch"]];
  if (!ownBeast(after)) return [hop, [landing, after.eatenBy[0] === null ? "starve" : "eaten"]];
  if (after.beasts.length < before.beasts.length) return [hop, [landing, "bite"]];
  return after.food.length < before.food.length ? [hop, [landing, "eat"]] : [hop];
}

function status({ goal }: World, frame: Frame, say: UncheckedSay): string[] {
  const outOf = (count: number, most?: number): string => (most ? `${count}/${most}` : `${count}`);
  const energy = outOf(ownBeast(frame)?.energy ?? 0, "energy" in goal ? goal.energy : undefined);
  const moves = outOf(frame.round, "rounds" in goal ? goal.rounds : undefined);
  return [say("puzzles.energy", { energy }), say("puzzles.moves", { moves })];
}

/** Names every cell, row by row. */
function describe(world: World, frame: Frame, say: UncheckedSay): string {
  const nameOf = (cell: number): string => {
    const seat = frame.beasts.find((beast) => beast.cell === cell)?.seat;
    if (seat === 0) return "start";
    if (seat) return world.rivals[seat - 1]?.isPrey ? "weaker" : "stronger";
    if (world.walls.includes(cell)) return "wall";
    if (frame.food.includes(cell)) return "food";
    return cell === world.flag ? "flag" : "empty";
  };
  const rows = Array.from({ length: world.height }, (_, row) => {
    const names = Array.from({ length: world.width }, (_, column) =>
      say(`cell.${nameOf(row * world.width + column)}`),
    );
    return say("puzzles.row", { row: row + 1, cells: names.join(", ") });
  });
  return rows.join(" ");
}

const painting: PaintingSupport<BeastPuzzleTypes> = {
  brushes: [
    { mark: PAINT.wall, name: "cell.wall", picture: { model: at(WALLS, 0) } },
    { mark: PAINT.empty, name: "cell.empty", picture: { model: meadow } },
    { mark: PAINT.food, name: "cell.food", picture: { model: apple } },
    { mark: PAINT.start, name: "cell.start", picture: beastOf(0), isSingle: true },
    { mark: PAINT.flag, name: "cell.flag", picture: { model: flag }, isSingle: true },
    { mark: PAINT.weaker, name: "cell.weaker", picture: { model: mouse } },
    { mark: PAINT.stronger, name: "cell.stronger", picture: { model: ogre } },
  ],
  empty: PAINT.empty,
  first: { rows: ["...#...", "S..#.F.", "...#...", "...*..."], energy: 30 },
  preview({ rows, energy }) {
    const world = { ...layoutOf(rows, energy), goal: {} };
    const beasts = [{ cell: world.start, energy }, ...world.rivals]
      .map(({ cell, energy }, seat) => ({ seat, cell, energy, hiding: false }))
      .filter(({ cell }) => cell >= 0);
    const start = { round: 0, food: world.food, beasts, eatenBy: [], bumped: null };
    return { world, start, cells: layoutIn(world).cells };
  },
};

export default {
  pictureOf: (world) => new BeastPicture(world),
  duration: () => MOVE_MS,
  sounds,
  status,
  describe,
  painting,
} satisfies PuzzleBoard<BeastPuzzleTypes>;
