// Turns the events of a tick into effects on the map.
import type { Effect } from "../../../../sdk/board/animation/effects.ts";
import {
  burst,
  CONFETTI,
  DUST,
  RUBBLE,
  ripple,
  risingText,
  SMOKE,
  SPARKS,
} from "../../../../sdk/board/animation/particles.ts";
import { crumbling, raised, toppling } from "../../../../sdk/board/animation/piece-effects.ts";
import { easeOut, phase } from "../../../../sdk/board/animation/tween.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import { at } from "../../../../sdk/game/json.ts";
import { epochKey } from "../../rules/epoch-key.ts";
import type { Event } from "../../rules/types.ts";
import { armInstance, buildingInstance } from "../art.ts";
import { compactNumber } from "../describe.ts";
import type { Island } from "../layout.ts";
import type { Props } from "../types.ts";
import { stationedArmies } from "./armies.ts";
import { BURST_HEIGHT, blast, laserShot } from "./nukes.ts";
import { drawDisc } from "./shots.ts";

const TOWER_TOP = 170;

function slowed(effect: Effect, times = 2): Effect {
  return { ...effect, length: effect.length * times };
}

/** A new invention or product rises in a white bubble. */
function presented(instance: Instance, from: Point): Effect {
  return {
    length: 1500,
    fades: true,
    draw(painter, fraction, still) {
      const centre = raised(from, 80 + (still ? 0 : 50 * easeOut(fraction)));
      const opacity = 1 - phase(fraction, 0.75, 0.25);
      painter.ctx.globalAlpha = opacity;
      drawDisc(painter.ctx, centre, 56, PALETTE.gold);
      drawDisc(painter.ctx, centre, 50, "#fffaf0");
      painter.draw(instance, { ...raised(centre, -32), size: 0.8, opacity });
    },
  };
}

function fightEffects(
  { sector, losses, building, damage }: Extract<Event, { type: "fought" }>,
  island: Island,
  { transition }: Props,
): Effect[] {
  const deaths = stationedArmies(island, transition.before, sector).flatMap(
    ({ seat, place, facing }) => {
      if (!losses[seat]) return [];
      const pose = { x: place.x + (facing === "left" ? -30 : 30), y: place.y + 18, size: 0.8 };
      return toppling({ instance: { ...armInstance("unarmed", seat), facing }, pose });
    },
  );
  if (!building) return deaths;
  const hit = raised(island.placeOf(sector, building), 50);
  return [
    ...deaths,
    burst(hit, SPARKS),
    risingText(raised(hit, 40), `−${compactNumber(damage)}`, "#fff"),
  ];
}

export function effectsOf(event: Event, island: Island, board: Props): Effect[] {
  if (event.type === "fell") return [];
  const { sector } = event;
  const tower = island.placeOf(sector, "tower");
  const before = at(board.transition.before.sectors, sector).tower;
  switch (event.type) {
    case "founded":
      return [burst(tower, { ...DUST, reach: 130, radius: 26 }), ripple(tower, "#fff", 240)];
    case "advanced":
      return [
        burst(tower, { ...DUST, reach: 130, radius: 30 }),
        ripple(tower, PALETTE.gold, 260),
        burst(raised(tower, 90), { ...CONFETTI, reach: 170, radius: 9 }),
        slowed(
          risingText(raised(tower, TOWER_TOP), board.say(epochKey(event.epoch)), PALETTE.flame, 50),
          3,
        ),
      ];
    case "invented":
    case "produced":
      return [
        presented(
          armInstance(event.invention, event.seat),
          island.placeOf(sector, event.type === "invented" ? "lab" : "factory"),
        ),
      ];
    case "built":
      return [burst(island.placeOf(sector, event.building), DUST)];
    case "repaired":
      return [
        presented(armInstance("shield0", event.seat), island.placeOf(sector, event.building)),
      ];
    case "destroyed": {
      const place = island.placeOf(sector, event.building);
      const ruin = before
        ? [slowed(crumbling(buildingInstance(event.building, before), place))]
        : [];
      return [
        ...ruin,
        slowed(burst(place, { ...SMOKE, reach: 110, radius: 36 })),
        burst(place, { ...RUBBLE, reach: 170, radius: 11 }),
      ];
    }
    case "fought":
      return fightEffects(event, island, board);
    case "marched":
      return [burst(island.placeOf(sector, "crossing"), DUST)];
    case "launched":
      return [slowed(burst(tower, { ...DUST, reach: 150, radius: 34 }), 3)];
    case "intercepted":
      return [laserShot(raised(tower, 40), raised(tower, BURST_HEIGHT + 60))];
    case "nuked":
      return [blast(island.placeOf(sector))];
  }
}
