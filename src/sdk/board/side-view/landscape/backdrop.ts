// Draws what lies far behind the ground. It keeps its size on screen, and moves less than the ground.

import { clamp } from "../../../game/math.ts";
import { drawLayers, type Layer, oval } from "../../drawing/layers.ts";
import { noiseAt } from "../../solids/vector.ts";
import type { Context2D } from "../../viewport/canvas.ts";
import { offscreen } from "../../viewport/offscreen.ts";
import { pixelRatio } from "../../viewport/resolution.ts";
import { copyStamp } from "../figures/stamps.ts";
import { fillShape } from "../shapes.ts";
import type { Sight } from "../sight.ts";
import { isNight, type Theme } from "./themes.ts";

/** The mountains and ridges are a strip that repeats. Its bottom edge is the horizon. */
const STRIP = { width: 900, height: 220 };
/** Each peak has an x, a y and half the width of its foot. */
const PEAKS = [
  [214, 30, 190],
  [452, 8, 210],
  [334, 36, 160],
  [52, 32, 170],
  [712, 12, 200],
] as const;
/** Each cloud has an x, a height above the horizon, and a size. */
const CLOUDS = [
  [58, 236, 0.85],
  [384, 214, 0.55],
  [586, 256, 0.62],
  [790, 300, 0.8],
  [250, 350, 0.7],
  [480, 420, 0.9],
  [90, 450, 0.55],
] as const;
const CLOUD: Layer[] = [
  ["M-46 12a13 13 0 0 1 2-26a20 20 0 0 1 30-12a23 23 0 0 1 42 10a14 14 0 0 1 18 28Z", "#fffffff0"],
  ["M-47 9.5H47", "none", "#e2eefb", 7],
];
const CLOUD_AREA = { left: -60, top: -46, right: 60, bottom: 15 };
const SUN_AREA = { left: -54, top: -54, right: 54, bottom: 54 };
const SUN: Layer[] = [
  [oval(0, 0, 53), "#ffffff1c"],
  [oval(0, 0, 37), "#ffffff2e"],
  [oval(0, 0, 23), "#fff8dc"],
];
const NIGHT_HAZE = "#2b2a6e99";

function paintMountain(
  ctx: Context2D,
  { lit, shaded, foot, snow }: NonNullable<Theme["mountains"]>,
  [x, y, half]: readonly [number, number, number],
): void {
  const slope = (share: number) => ({
    x: x + half * share,
    y: y + (STRIP.height - y) * Math.abs(share),
  });
  const faded = (colour: string): CanvasGradient => {
    const gradient = ctx.createLinearGradient(0, y, 0, STRIP.height - 10);
    gradient.addColorStop(0, colour);
    gradient.addColorStop(1, foot);
    return gradient;
  };
  const [peak, fold] = [slope(0), { x: x + 9, y: y + 46 }];
  fillShape(ctx, [peak, slope(-1), slope(1)], faded(lit));
  const ridge = [peak, fold, { x: x - 6, y: y + 84 }, { x: x + 30, y: STRIP.height }];
  fillShape(ctx, [...ridge, slope(1)], faded(shaded));
  if (!snow) return;
  const snowLine = [
    { x: x - half * 0.09, y: y + 30 },
    { x: x - 6, y: y + 42 },
  ];
  fillShape(ctx, [peak, slope(-0.2), ...snowLine, fold], "#fff");
  fillShape(ctx, [peak, fold, { x: x + half * 0.1, y: y + 30 }, slope(0.2)], "#dfe6fa");
}

function paintRidge(ctx: Context2D, { ridges, ridgeTops }: Theme, index: number): void {
  const colour = ridges[index] ?? "";
  const rank = index + 3 - ridges.length;
  const heightAt = (x: number): number => {
    const turn = (2 * Math.PI * x) / STRIP.width;
    return 108 + 42 * rank + 17 * Math.sin(2 * turn + 2.4 * rank) + 6 * Math.sin(5 * turn + rank);
  };
  const line = Array.from({ length: 61 }, (_, step) => ({ x: step * 15, y: heightAt(step * 15) }));
  const base = [STRIP.width, 0].map((x) => ({ x, y: STRIP.height }));
  fillShape(ctx, [...line, ...base], colour);
  const isPine = ridgeTops === "pines";
  for (let x = 20; ridgeTops !== "bare" && x < STRIP.width - 20; x += isPine ? 13 : 37) {
    if (noiseAt(rank, x) < 0.5) continue;
    const height = isPine ? 12 + 6 * rank + 8 * noiseAt(x, rank) : 30 + 60 * noiseAt(x, rank);
    const [y, half] = [heightAt(x) + 8, height / (isPine ? 2.6 : 4.5)];
    fillShape(
      ctx,
      [
        { x, y: y - height - 6 },
        { x: x + half, y },
        { x: x - half, y },
      ],
      colour,
    );
  }
}

function paintStrip(theme: Theme, scale: number, isDark: boolean): HTMLCanvasElement {
  const [canvas, ctx] = offscreen(
    Math.round(STRIP.width * scale),
    Math.round(STRIP.height * scale),
  );
  if (!ctx) return canvas;
  ctx.scale(canvas.width / STRIP.width, canvas.height / STRIP.height);
  for (const [x, y, half] of PEAKS)
    for (const shift of [-STRIP.width, 0, STRIP.width])
      if (theme.mountains) paintMountain(ctx, theme.mountains, [x + shift, y, half]);
  for (const index of theme.ridges.keys()) paintRidge(ctx, theme, index);
  Object.assign(ctx, { globalCompositeOperation: "source-atop", fillStyle: NIGHT_HAZE });
  if (isDark) ctx.fillRect(0, 0, STRIP.width, STRIP.height);
  return canvas;
}

export class Backdrop {
  readonly #theme: Theme;
  #strip: { key: string; canvas: HTMLCanvasElement } | null = null;

  constructor(theme: Theme) {
    this.#theme = theme;
  }

  /** `seaLevel` is the y at which the water started. */
  draw(ctx: Context2D, sight: Sight, seaLevel: number): void {
    const theme = this.#theme;
    const { width, height } = ctx.canvas;
    const scale =
      pixelRatio() * clamp(height / pixelRatio() / 390, 0.6, width > height ? 1.7 : 1.25);
    const isDark = isNight() && theme.mountains !== undefined;
    const key = `${scale} ${isDark}`;
    if (this.#strip?.key !== key) this.#strip = { key, canvas: paintStrip(theme, scale, isDark) };
    const strip = this.#strip.canvas;
    const shore = ((seaLevel - sight.top) * pixelRatio()) / sight.pixel;
    const horizon = Math.round(Math.min(shore, 0.5 * shore + 0.42 * height) - 20 * scale);
    const travelled = ((sight.left + sight.right) / 2) * scale;
    /** Returns each x on the canvas at which something repeats that moves by a share of the camera's way. */
    const repeats = (x: number, share: number): number[] => {
      const first =
        ((((x - travelled * share) % strip.width) + strip.width) % strip.width) - strip.width;
      const count = Math.ceil((width - first) / strip.width) + 1;
      return Array.from({ length: count }, (_, index) => Math.round(first) + index * strip.width);
    };

    ctx.save();
    ctx.resetTransform();
    if (theme.mountains) {
      const sun = { x: width * 0.3, y: height * 0.24, scale: scale * (isDark ? 0.7 : 0.9) };
      copyStamp(ctx, "sun", SUN_AREA, sun, (own) => drawLayers(own, SUN));
      ctx.globalAlpha = isDark ? 0.2 : 1;
      for (const [start, rise, size] of CLOUDS)
        for (const x of repeats(start * scale, 0.12))
          copyStamp(
            ctx,
            "cloud",
            CLOUD_AREA,
            { x, y: horizon - rise * scale, scale: size * scale },
            (own) => drawLayers(own, CLOUD),
          );
      ctx.globalAlpha = 1;
    }
    for (const x of repeats(0, 0.25)) ctx.drawImage(strip, x, horizon - strip.height);
    for (const colour of isDark ? [theme.distantSea, NIGHT_HAZE] : [theme.distantSea]) {
      ctx.fillStyle = colour;
      ctx.fillRect(0, horizon - 1, width, shore - horizon + 40 * scale);
    }
    ctx.restore();
  }
}
