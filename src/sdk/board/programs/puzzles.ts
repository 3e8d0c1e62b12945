// Defines how a game shows its puzzles' worlds. The file `board/puzzles/index.ts` exports a `PuzzleBoard`.
import type { Painting, PuzzleTypes } from "../../game/puzzles.ts";
import type { Cue } from "../sound/cues.ts";
import type { Instance } from "../sprites/sprite-cache.ts";
import type { UncheckedSay } from "../text/catalogue.ts";
import type { Area, Size } from "../viewport/camera.ts";
import type { Context2D } from "../viewport/canvas.ts";

/** This is what a world shows at one time of a run. */
export interface Moment<T extends PuzzleTypes = PuzzleTypes> {
  /** These are the world's frames so far. The first is its start. */
  frames: readonly T["frame"][];
  /** This runs from 0 to 1 while the world moves to its last frame. */
  fraction: number;
  /** The program is asking this question. */
  question?: { name: string; value: unknown; answer?: unknown };
  /** This runs from 0 to 1 once the world is solved. */
  cheer?: number;
  /** A plain picture leaves out the aids for programming, such as the numbers of the cells. */
  isPlain?: boolean;
}

export interface WorldPicture<T extends PuzzleTypes = PuzzleTypes> {
  /** This much is always in sight. The picture must also paint what lies around it. */
  size: Size;
  /** A picture without a background of its own gets this style from `skyStyle`. */
  sky?: Record<string, string>;
  /** `pixel` is the size of a CSS pixel in the picture's units. */
  draw(ctx: Context2D, moment: Moment<T>, pixel: number): void;
}

export interface Brush {
  mark: string;
  /** This is the key of the message that names it. */
  name: string;
  picture: Instance;
  /** A painting has at most one cell with this mark. */
  isSingle?: boolean;
}

export interface PaintingSupport<T extends PuzzleTypes = PuzzleTypes> {
  brushes: Brush[];
  /** This is the mark of an empty cell. */
  empty: string;
  first: Pick<Painting, "rows" | "energy">;
  /** The painting may have a fault. `cells` is where its cells lie in the world's picture. */
  preview(painting: Painting): { world: T["world"]; start: T["frame"]; cells: Area };
}

export interface PuzzleBoard<T extends PuzzleTypes = PuzzleTypes> {
  pictureOf(world: T["world"]): WorldPicture<T>;
  /** Returns how many milliseconds the move to a frame takes at normal speed. */
  duration(frame: T["frame"]): number;
  sounds(before: T["frame"], after: T["frame"]): Cue[];
  /** Returns one or two short lines on what the picture cannot show, such as the shots that are left. */
  status(world: T["world"], frame: T["frame"], say: UncheckedSay): string[];
  /** Describes the picture for a screen reader. */
  describe(world: T["world"], frame: T["frame"], say: UncheckedSay): string;
  painting?: PaintingSupport<T>;
}
