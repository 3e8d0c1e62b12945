// A model is a list of solids with named colours. A mesh is a model as one seat owns it, which is
// what the renderer takes.
import { own } from "../../game/json.ts";
import { NO_TEAM, SYMBOLS, teamOf } from "../teams.ts";
import { type Colour, GLOWING, PALETTE } from "./palette.ts";
import { FACINGS, type Facing, project } from "./projection.ts";
import { type Parts, plate, solidsOf } from "./shapes.ts";
import type { Pair, Vector } from "./vector.ts";

export interface Style {
  /** On a board, only units have an outline. */
  outline: boolean;
  shadow: boolean;
  /** This is the strength of the shading, from 0 to 1. */
  contrast: number;
}

export const UNIT: Style = { outline: true, shadow: true, contrast: 0.72 };
export const SCENERY: Style = { outline: false, shadow: true, contrast: 1 };
export const FLAT: Style = { outline: false, shadow: false, contrast: 1 };
export const ICON: Style = { outline: true, shadow: false, contrast: 1 };

export interface Model {
  /** Sprites are stored under this name, so it must be unique among all games. */
  name: string;
  style: Style;
  /** This is only called when a sprite is not stored yet. The model stands on the origin and faces +x. */
  parts(): Parts;
}

/** The owner's symbol as a white plate that faces +x. */
export function emblem(at: Vector, radius: number, thickness = 2): Parts {
  return SYMBOLS.map((pieces, symbol) =>
    pieces.map((piece) => {
      const outline = piece.map(([u, v]): Pair => [u * radius, v * radius]);
      return { ...plate("white", at, outline, thickness), symbol };
    }),
  );
}

export interface MeshSolid {
  rgb: Vector;
  contrast: number;
  /** These points are projected. */
  rings: Vector[][];
  rough: boolean;
}

export interface Mesh {
  style: Style;
  solids: MeshSolid[];
}

export function rgbOf(hex: string): Vector {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function meshOf(
  { style, parts }: Model,
  seat: number | null = null,
  facing: Facing = "right",
): Mesh {
  const team = seat === null ? NO_TEAM : teamOf(seat);
  const colours: Record<string, string> = { ...PALETTE, team: team.bright, teamDark: team.dark };
  const contrastOf = (colour: Colour): number => (GLOWING.includes(colour) ? 0.15 : style.contrast);
  const solids = solidsOf(parts())
    .filter(({ symbol = team.symbol }) => symbol === team.symbol)
    .map(({ colour, rings, rough = false }) => ({
      rgb: rgbOf(own(colours, colour) ?? colour),
      contrast: contrastOf(colour),
      rings: rings.map((ring) => ring.map((point) => project(FACINGS[facing](point)))),
      rough,
    }));
  return { style, solids };
}
