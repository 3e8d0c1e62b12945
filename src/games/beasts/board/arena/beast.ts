import { type Instance, spriteOf } from "../../../../sdk/board/sprites/sprite-cache.ts";
import type { SpritePainter } from "../../../../sdk/board/sprites/sprite-painter.ts";
import { bush } from "../models/sights.ts";
import { type BeastPose, LARGEST } from "./poses.ts";

/** Things stand this far below the middle of their cell, so that their bodies cover it. */
export const FOOT = 14;

/** A beast has one sprite for all its sizes and poses, so that 52 beasts need only 52 sprites. */
export function drawBeast(
  { ctx, scale }: SpritePainter,
  beast: Instance,
  pose: BeastPose,
  enlarged: number,
): void {
  const { x, y, lift, size, squash, hidden } = pose;
  const copy = (instance: Instance, share: number): void => {
    const sprite = share > 0 && spriteOf(instance, scale * enlarged * LARGEST * 0.8);
    if (!sprite) return;
    const stretch = (share * size * enlarged) / sprite.scale;
    const [across, down] = [stretch * (1 + squash), stretch * (1 - squash)];
    const [left, top] = [x + sprite.left * across, y + FOOT - lift * enlarged + sprite.top * down];
    ctx.drawImage(sprite.bitmap, left, top, sprite.width * across, sprite.height * down);
  };
  copy(beast, 1 - hidden);
  copy({ model: bush }, hidden);
}
