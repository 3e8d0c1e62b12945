// Paints one world of a puzzle with the game's own landscape, worms and effects.
import { arc } from "../../../../sdk/board/animation/tween.ts";
import type { Moment, WorldPicture } from "../../../../sdk/board/programs/puzzles.ts";
import { drawSparkle, LENGTHS } from "../../../../sdk/board/side-view/figures/effects.ts";
import { skyStyle } from "../../../../sdk/board/side-view/landscape/themes.ts";
import { sightOf } from "../../../../sdk/board/side-view/sight.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { at } from "../../../../sdk/game/json.ts";
import type { World, WormPuzzleTypes } from "../../puzzles/world.ts";
import { drawEffect } from "../drawing/effects.ts";
import { drawn, drawSurroundings, sceneryOf, unitsPerMetre } from "../drawing/landscape.ts";
import { drawLooseObjects, drawWormOf } from "../drawing/pieces.ts";
import { duration, frameAt, stillFrame } from "../timeline.ts";
import { drawApple, drawFlights, drawGaze, drawGrid, drawHeading, drawTarget } from "./aids.ts";

export const OWN_WORM = 1;
/** This much room is left around the level, in the units of the drawing. */
const MARGIN = { side: 20, top: 6, bottom: 10 };

export function pictureOf({ level, start }: World): WorldPicture<WormPuzzleTypes> {
  const units = unitsPerMetre(level);
  const scenery = sceneryOf(level);
  const draw = (ctx: Context2D, moment: Moment<WormPuzzleTypes>, pixel: number): void => {
    const { frames, fraction, question, cheer = 0, isPlain } = moment;
    const { view, events } = at(frames, frames.length - 1);
    const before = frames.at(-2)?.view;
    const isMoving = before !== undefined && fraction < 1;
    const frame = isMoving
      ? frameAt(level.figures, before, events, fraction * duration(events))
      : stillFrame(view);
    ctx.translate(MARGIN.side, MARGIN.top);
    const sight = sightOf(ctx);
    scenery.drawLand(ctx, sight);
    drawSurroundings(ctx, scenery, sight);
    if (!isPlain) drawGrid(ctx, level, start, pixel);
    const past = (isMoving ? frames.slice(0, -1) : frames).flatMap((one) => one.events);
    drawFlights(ctx, level, past, pixel);
    drawLooseObjects(ctx, level, { ...frame, food: {} });
    for (const food of Object.values(frame.food)) drawApple(ctx, level, food);

    const own = frame.worms[OWN_WORM];
    const crawls = isMoving && events.some(({ type }) => type === "walked");
    for (const worm of Object.values(frame.worms)) {
      const isOwn = worm === own;
      if (worm.seat > 0) drawTarget(ctx, level, worm);
      const lift = isOwn ? 0.4 * arc((2 * cheer) % 1) : 0;
      ctx.translate(0, -lift * units);
      drawWormOf(ctx, level, worm, {
        isArmed: isOwn && !crawls && at(frames, 0).shotsLeft > 0,
        mood: worm.seat > 0 ? "worried" : "keen",
        looksAt: own && !isOwn ? drawn(level, own) : undefined,
        stretch: isOwn && crawls ? 0.13 * Math.sin(14 * (worm.x + worm.y)) : 0,
      });
      ctx.translate(0, lift * units);
    }
    if (own && !isPlain) drawHeading(ctx, level, own, pixel);
    if (own && question?.name === "searchobj")
      drawGaze(ctx, level, own, Number(question.value), pixel);
    // Hit points play no part in a puzzle.
    for (const effect of frame.effects)
      if (effect.event.type !== "hp") drawEffect(ctx, level, effect, pixel);
    if (own && cheer > 0 && cheer < 1)
      drawSparkle(ctx, drawn(level, own), cheer * LENGTHS.sparkle, "#ffe066");
  };
  return {
    size: {
      width: level.width * units + 2 * MARGIN.side,
      height: level.height * units + MARGIN.top + MARGIN.bottom,
    },
    sky: skyStyle(level.landscape),
    draw,
  };
}
