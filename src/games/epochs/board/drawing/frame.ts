import type { SceneItem } from "../../../../sdk/board/isometric/scene.ts";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import type { Pose } from "../../../../sdk/board/sprites/sprite-painter.ts";
import type { View } from "../../rules/types.ts";
import type { Island } from "../layout.ts";

/** A frame is the moment that is being painted. */
export interface Frame {
  island: Island;
  view: View;
  /** This runs up to one step ahead of the view, so that an army arrives just as the server reports it. */
  step: number;
  /** Figures move by this clock, in milliseconds. It stands still in a pause and with reduced motion. */
  clock: number;
  /** From far away, workers would be specks, so they are left out. */
  isFar: boolean;
}

export type Item = SceneItem<never>;

export function standing(instance: Instance, pose: Pose, lift = 0): Item {
  return { instance, pose: { ...pose, y: pose.y - lift }, depth: pose.y };
}

/** Returns how far a repeating motion has come, from 0 to 1. The `salt` keeps figures out of step. */
export function cycle(clock: number, period: number, salt: number): number {
  return (clock / period + salt * 0.37) % 1;
}
