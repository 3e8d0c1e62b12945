// The player's aim, and how a drag, a tap or a key changes it.
import { clamp } from "../../../../sdk/game/math.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { FUSE_SECONDS, WEAPON_NAMES, WORM_RADIUS } from "../../rules/figures.ts";
import {
  angleTowards,
  bearing,
  cellOf,
  distanceBetween,
  muzzleOf,
  pointAt,
  sideOf,
  vectorAt,
} from "../../rules/physics/geometry.ts";
import { weaponRefusal } from "../../rules/refusals.ts";
import { groundOf } from "../../rules/terrain/ground.ts";
import { restingPlaces } from "../../rules/terrain/places.ts";
import type { Fire, Level, Point, Side, View, Weapon, Worm } from "../../rules/types.ts";
import { HANDLING } from "../../rules/weapons/kinds.ts";

/** A setting is all that the player has chosen for the next shot. */
export interface AimSetting {
  weapon: Weapon;
  angle: number;
  power: number;
  fuse: number;
  /** This is the angle of a girder. */
  tilt: number;
  spot: Point | null;
}

/** The handle is this many pixels from the worm with no power, and with full power. */
const REACH = { least: 30, most: 170, line: 84 };
const USUAL = { elevation: 45, power: 45 };
/** The preview shows this share of the time that the shell would take to come down to the water. */
const PREVIEW_SHARE = 0.2;

export function elevationOf(angle: number): number {
  return sideOf(angle) > 0 ? angle : Math.sign(angle) * 180 - angle;
}

export function turnedTo(setting: AimSetting, side: Side): AimSetting {
  return { ...setting, angle: angleTowards(side, elevationOf(setting.angle)) };
}

/** A worm starts its turn aimed as in its last shot, if that was the seat's last one and went towards `side`. */
export function firstSetting(view: View, level: Level, worm: Worm, side: Side): AimSetting {
  const { lastShot, teams } = view;
  const usable = WEAPON_NAMES.filter((weapon) => !weaponRefusal(view, level, weapon));
  // A scarce weapon is never chosen for the player.
  const again = usable.find(
    (weapon) => weapon === lastShot?.weapon && teams[worm.seat]?.stock[weapon] === null,
  );
  const { angle, power, fuse } =
    lastShot?.worm === worm.id && sideOf(lastShot.angle) === side
      ? lastShot
      : {
          angle: angleTowards(side, USUAL.elevation),
          power: USUAL.power,
          fuse: FUSE_SECONDS.usual,
        };
  const weapon = again ?? usable[0] ?? "bazooka";
  return { weapon, angle, power, fuse, tilt: 0, spot: null };
}

/** `pixel` is the size of a screen pixel in cells. */
export function handleOf(worm: Point, { weapon, angle, power }: AimSetting, pixel: number): Point {
  const byPower = REACH.least + ((REACH.most - REACH.least) * power) / 100;
  const pixels = HANDLING[weapon].aim === "arc" ? byPower : REACH.line;
  return pointAt(muzzleOf(worm), angle, pixels * pixel);
}

/** Returns the setting whose handle is at a point. */
export function draggedTo(
  setting: AimSetting,
  worm: Point,
  point: Point,
  pixel: number,
): AimSetting {
  const pixels = distanceBetween(muzzleOf(worm), point) / pixel;
  const power = clamp((100 * (pixels - REACH.least)) / (REACH.most - REACH.least), 1, 100);
  return {
    ...setting,
    angle: Math.round(bearing(muzzleOf(worm), point)),
    power: HANDLING[setting.weapon].aim === "arc" ? Math.round(power) : setting.power,
  };
}

/** Returns the spot that a tap means. A teleport goes to the nearest ground in that column. */
export function spotFor(view: View, level: Level, weapon: Weapon, point: Point): Point {
  const spot = cellOf({ x: clamp(point.x, 0, level.width), y: clamp(point.y, 0, level.height) });
  if (weapon !== "teleport") return spot;
  const places = restingPlaces(groundOf(level, view), spot.x, WORM_RADIUS, view.water);
  return leastBy(places, ({ y }) => Math.abs(y - spot.y)) ?? spot;
}

/** Returns the next ledge above a spot if `down` is -1, and below it if that is 1. */
export function nextLedge(view: View, level: Level, spot: Point, down: number): Point {
  const places = restingPlaces(groundOf(level, view), spot.x, WORM_RADIUS, view.water);
  const beyond = places.filter(({ y }) => (y - spot.y) * down > 0);
  return leastBy(beyond, ({ y }) => Math.abs(y - spot.y)) ?? spot;
}

export function commandOf({ weapon, angle, power, fuse, tilt, spot }: AimSetting): Fire {
  const { aim, hasFuse } = HANDLING[weapon];
  if (aim === "point") return { type: "fire", weapon, angle: tilt, ...spot };
  return { type: "fire", weapon, angle, ...(aim === "arc" && { power }), ...(hasFuse && { fuse }) };
}

/** Returns the start of a shell's path. It ignores the wind and the ground, so it gives no hit away. */
export function previewOf(
  { figures }: Level,
  worm: Point,
  setting: AimSetting,
  water: number,
): Point[] {
  const { gravity, fastest } = figures;
  const from = muzzleOf(worm);
  const { x: vx, y: vy } = vectorAt(setting.angle, (fastest * setting.power) / 100);
  const flight = (Math.sqrt(vy * vy + 2 * gravity * Math.max(0, water - from.y)) - vy) / gravity;
  return Array.from({ length: Math.ceil(PREVIEW_SHARE * flight) + 1 }, (_, step) => ({
    x: from.x + vx * step,
    y: from.y + vy * step + (gravity * step * (step + 1)) / 2,
  }));
}
