// Plays a scene's events one after another over the units of the view before.

import type { Scene } from "../../../../sdk/board/contract.ts";
import {
  drawBurst,
  drawDisc,
  drawFloater,
  ease,
  GOLD,
  GOOD,
  HARM,
  INK,
  mix,
} from "../../../../sdk/board/drawing/paint.ts";
import { drawSprite } from "../../../../sdk/board/drawing/sprites.ts";
import { colourOf } from "../../../../sdk/board/players.tsx";
import type { Pen } from "../../../../sdk/board/stage/canvas.ts";
import { centreOf } from "../../../../sdk/board/stage/cells.ts";
import { distance, entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import type { Event, RealmsTypes, Unit, View } from "../../rules/types.ts";
import { RESOURCE_ART } from "../art.ts";
import { drawUnit, standingPlace } from "./pieces.ts";

/** In milliseconds. */
export function lengthOf(event: Event): number {
  if (event.type === "moved") return 140 + 70 * event.path.length;
  if (event.type === "hit") return 480;
  if (event.type === "collected" || event.type === "healed") return 240;
  return "at" in event ? 380 : 0;
}

export function duration(events: Event[]): number {
  return events.reduce((sum, event) => sum + lengthOf(event), 0);
}

export interface Moment {
  units: View["units"];
  /** The event under way, and how far it has come. */
  event: Event | null;
  share: number;
}

export function momentOf({ before, view, events }: Scene<RealmsTypes>, progress: number): Moment {
  if (progress >= 1) return { units: view.units, event: null, share: 1 };
  const units = { ...before.units };
  let left = progress * duration(events);
  for (const event of events) {
    if (left < lengthOf(event)) return { units, event, share: left / lengthOf(event) };
    left -= lengthOf(event);
    settle(units, event);
  }
  return { units, event: null, share: 1 };
}

function settle(units: View["units"], event: Event): void {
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

/** Where the camera should look for an event. */
export function cellOf(event: Event): number | undefined {
  if (event.type === "moved") return event.path.filter((cell) => cell !== null).at(-1);
  return "at" in event ? event.at : undefined;
}

export function drawMoment(
  pen: Pen,
  view: View,
  { units, event, share }: Moment,
  beckons: (unit: Unit) => boolean,
): void {
  for (const [cell, unit] of entries(units)) {
    if (event?.type === "moved" && event.path[0] === cell) continue;
    const place = standingPlace(view, cell);
    if (event?.type === "hit" && event.at === cell && share > 0.35)
      place.x += Math.sin(share * 40) * 0.08 * (1 - share);
    if (event?.type === "hit" && event.from === cell && distance(view.size, cell, event.at) === 1) {
      const target = centreOf(view.size, event.at);
      const lunge = Math.sin(Math.min(1, share / 0.7) * Math.PI) * 0.45;
      place.x = mix(place.x, target.x, lunge);
      place.y = mix(place.y, target.y, lunge);
    }
    drawUnit(pen, view, unit, place, beckons(unit));
  }
  if (event) drawEvent(pen, view, event, share);
}

function drawEvent(pen: Pen, view: View, event: Event, share: number): void {
  if (event.type === "moved") {
    const path = event.path
      .filter((cell) => cell !== null)
      .map((cell) => standingPlace(view, cell));
    const along = ease(share) * (path.length - 1);
    const [from, to] = [at(path, Math.floor(along)), at(path, Math.ceil(along))];
    const hop = Math.sin((along % 1) * Math.PI) * 0.14;
    const step = (part: "x" | "y" | "scale"): number => mix(from[part], to[part], along % 1);
    drawUnit(pen, view, event.unit, { x: step("x"), y: step("y") - hop, scale: step("scale") });
  }
  if (!("at" in event)) return;
  const { x, y } = centreOf(view.size, event.at);
  switch (event.type) {
    case "appeared": {
      const place = standingPlace(view, event.at);
      drawUnit(pen, view, event.unit, { ...place, scale: place.scale * ease(share) });
      break;
    }
    case "hit":
      if (share >= 0.35) {
        drawBurst(pen, x, y, 0.6, (share - 0.35) / 0.65, GOLD);
        drawFloater(pen, `−${event.damage}`, x, y - 0.2, 0.45, (share - 0.35) / 0.65, HARM);
      } else if (event.from !== null && distance(view.size, event.from, event.at) > 1) {
        const from = centreOf(view.size, event.from);
        const flown = share / 0.35;
        drawDisc(
          pen,
          mix(from.x, x, flown),
          mix(from.y, y, flown) - Math.sin(flown * Math.PI) * 0.4,
          0.08,
          INK,
          "#fff",
        );
      }
      break;
    case "collected":
      drawSprite(pen, RESOURCE_ART[event.resource], x, y - share * 0.5, 0.5 * (1 - share / 2));
      drawFloater(
        pen,
        `+${view.figures.resources[event.resource].points}`,
        x + 0.3,
        y,
        0.34,
        share,
        GOOD,
      );
      break;
    case "bounty":
      drawFloater(pen, `+${event.stars}`, x, y, 0.45, share, GOLD);
      break;
    case "healed":
      drawFloater(pen, "+", x, y, 0.5, share, GOOD);
      break;
    default:
      drawBurst(pen, x, y, 1.1, share, "seat" in event ? colourOf(event.seat) : INK);
  }
}
