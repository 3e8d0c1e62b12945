// Plays a transition's events one after another, starting from the units of the previous view.

import type { Transition } from "../../../../sdk/board/contract.ts";
import {
  DARK,
  drawBurst,
  drawDisc,
  drawFloatingText,
  ease,
  GOLD,
  GREEN,
  lerp,
  RED,
} from "../../../../sdk/board/drawing/paint.ts";
import { drawSprite } from "../../../../sdk/board/drawing/sprites.ts";
import { colourOf } from "../../../../sdk/board/players.tsx";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { centreOf } from "../../../../sdk/board/viewport/cells.ts";
import { distance, entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import type { Event, RealmsTypes, Unit, View } from "../../rules/types.ts";
import { RESOURCE_ART } from "../art.ts";
import { drawUnit, standingPlace } from "./pieces.ts";

/** Returns how many milliseconds an event's animation takes. */
export function durationOf(event: Event): number {
  if (event.type === "moved") return 140 + 70 * event.path.length;
  if (event.type === "hit") return 480;
  if (event.type === "collected" || event.type === "healed") return 240;
  return "at" in event ? 380 : 0;
}

export function duration(events: Event[]): number {
  return events.reduce((sum, event) => sum + durationOf(event), 0);
}

export interface Frame {
  units: View["units"];
  /** This is the event being animated. `fraction` is its progress, from 0 to 1. */
  event: Event | null;
  fraction: number;
}

export function frameOf(
  { before, view, events }: Transition<RealmsTypes>,
  progress: number,
): Frame {
  if (progress >= 1) return { units: view.units, event: null, fraction: 1 };
  const units = { ...before.units };
  let left = progress * duration(events);
  for (const event of events) {
    if (left < durationOf(event)) return { units, event, fraction: left / durationOf(event) };
    left -= durationOf(event);
    applyEvent(units, event);
  }
  return { units, event: null, fraction: 1 };
}

function applyEvent(units: View["units"], event: Event): void {
  if (event.type === "appeared") units[event.at] = event.unit;
  else if (event.type === "moved") {
    const end = event.path.at(-1) ?? null;
    delete units[event.path[0] ?? -1];
    if (end !== null) units[end] = event.unit;
  } else if ((event.type === "hit" || event.type === "healed") && event.target === "unit") {
    const unit = units[event.at];
    if (unit && event.hp > 0) units[event.at] = { ...unit, hp: event.hp };
    else delete units[event.at];
  }
}

/** Returns the cell that the camera should show for an event. */
export function cellOf(event: Event): number | undefined {
  if (event.type === "moved") return event.path.filter((cell) => cell !== null).at(-1);
  return "at" in event ? event.at : undefined;
}

export function drawUnits(
  ctx: Context2D,
  view: View,
  { units, event, fraction }: Frame,
  highlighted: (unit: Unit) => boolean,
): void {
  for (const [cell, unit] of entries(units)) {
    if (event?.type === "moved" && event.path[0] === cell) continue;
    const place = standingPlace(view, cell);
    if (event?.type === "hit" && event.at === cell && fraction > 0.35)
      place.x += Math.sin(fraction * 40) * 0.08 * (1 - fraction);
    if (event?.type === "hit" && event.from === cell && distance(view.size, cell, event.at) === 1) {
      const target = centreOf(view.size, event.at);
      const lunge = Math.sin(Math.min(1, fraction / 0.7) * Math.PI) * 0.45;
      place.x = lerp(place.x, target.x, lunge);
      place.y = lerp(place.y, target.y, lunge);
    }
    drawUnit(ctx, view, unit, place, highlighted(unit));
  }
  if (event) drawEvent(ctx, view, event, fraction);
}

function drawEvent(ctx: Context2D, view: View, event: Event, fraction: number): void {
  if (event.type === "moved") {
    const path = event.path
      .filter((cell) => cell !== null)
      .map((cell) => standingPlace(view, cell));
    const along = ease(fraction) * (path.length - 1);
    const [from, to] = [at(path, Math.floor(along)), at(path, Math.ceil(along))];
    const hop = Math.sin((along % 1) * Math.PI) * 0.14;
    const step = (part: "x" | "y" | "scale"): number => lerp(from[part], to[part], along % 1);
    drawUnit(ctx, view, event.unit, { x: step("x"), y: step("y") - hop, scale: step("scale") });
  }
  if (!("at" in event)) return;
  const { x, y } = centreOf(view.size, event.at);
  switch (event.type) {
    case "appeared": {
      const place = standingPlace(view, event.at);
      drawUnit(ctx, view, event.unit, { ...place, scale: place.scale * ease(fraction) });
      break;
    }
    case "hit":
      if (fraction >= 0.35) {
        drawBurst(ctx, x, y, 0.6, (fraction - 0.35) / 0.65, GOLD);
        drawFloatingText(ctx, `−${event.damage}`, x, y - 0.2, 0.45, (fraction - 0.35) / 0.65, RED);
      } else if (event.from !== null && distance(view.size, event.from, event.at) > 1) {
        const from = centreOf(view.size, event.from);
        const flown = fraction / 0.35;
        drawDisc(
          ctx,
          lerp(from.x, x, flown),
          lerp(from.y, y, flown) - Math.sin(flown * Math.PI) * 0.4,
          0.08,
          DARK,
          "#fff",
        );
      }
      break;
    case "collected":
      drawSprite(
        ctx,
        RESOURCE_ART[event.resource],
        x,
        y - fraction * 0.5,
        0.5 * (1 - fraction / 2),
      );
      drawFloatingText(
        ctx,
        `+${view.figures.resources[event.resource].points}`,
        x + 0.3,
        y,
        0.34,
        fraction,
        GREEN,
      );
      break;
    case "bounty":
      drawFloatingText(ctx, `+${event.stars}`, x, y, 0.45, fraction, GOLD);
      break;
    case "healed":
      drawFloatingText(ctx, "+", x, y, 0.5, fraction, GREEN);
      break;
    default:
      drawBurst(ctx, x, y, 1.1, fraction, "seat" in event ? colourOf(event.seat) : DARK);
  }
}
