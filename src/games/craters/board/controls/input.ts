// Turns drags, taps and keys on the map into uses of the controls.

import { GRIP_RADIUS } from "../../../../sdk/board/side-view/figures/aiming.ts";
import { announce } from "../../../../sdk/board/ui/toasts.tsx";
import type { Drag } from "../../../../sdk/board/viewport/gestures.ts";
import { ARROWS } from "../../../../sdk/board/viewport/Viewport.tsx";
import { clamp } from "../../../../sdk/game/math.ts";
import {
  angleTowards,
  bearing,
  chestOf,
  distanceBetween,
  muzzleOf,
  sideOf,
} from "../../rules/physics/geometry.ts";
import type { Point, Worm } from "../../rules/types.ts";
import { HANDLING } from "../../rules/weapons/kinds.ts";
import { nearestRivals } from "../../rules/world.ts";
import type { Props } from "../types.ts";
import {
  type AimSetting,
  draggedTo,
  elevationOf,
  handleOf,
  nextLedge,
  spotFor,
  turnedTo,
} from "./aim.ts";
import type { Controls } from "./use-controls.ts";

/** A key changes the angle or the power by `aim`, and moves a spot by `spot` cells. */
const KEY_STEP = { aim: 2, spot: 10 };

function withSpot({ transition, level }: Props, setting: AimSetting, point: Point): AimSetting {
  return { ...setting, spot: spotFor(transition.view, level, setting.weapon, point) };
}

/** A tap chooses a spot, or points a straight weapon. It never spoils the aim of an arc. */
export function tapAt(props: Props, { turn, aim }: Controls, point: Point): void {
  if (!turn) return;
  const { worm, setting } = turn;
  const aimedBy = HANDLING[setting.weapon].aim;
  if (aimedBy === "point") aim(withSpot(props, setting, point));
  if (aimedBy === "line") aim(draggedTo(setting, worm, point, 1));
}

/** Returns the drag that starts at a point, or null if it should pan. `pixel` is a screen pixel in cells. */
export function dragFrom(
  props: Props,
  controls: Controls,
  from: Point,
  pixel: number,
): Drag | null {
  const { turn, aim, isRetreating } = controls;
  if (!turn || isRetreating) return null;
  const { worm, setting } = turn;
  const pixelsTo = (grip: Point): number => distanceBetween(grip, from) / pixel;
  const dragOf = (settingAt: (point: Point) => AimSetting): Drag => ({
    move: (point) => aim(settingAt(point)),
    // A finger rolls as it lifts, so its last place is not used.
    end: (point) => point === null && aim(setting),
  });
  if (HANDLING[setting.weapon].aim === "point") {
    const isOnSpot = setting.spot && pixelsTo(setting.spot) < GRIP_RADIUS;
    return isOnSpot ? dragOf((point) => withSpot(props, setting, point)) : null;
  }
  const handle = handleOf(worm, setting, pixel);
  if (Math.min(pixelsTo(handle), pixelsTo(chestOf(worm))) > GRIP_RADIUS) return null;
  // The handle keeps its distance from a finger that takes hold of it, so a correction starts from the old aim.
  const grip = pixelsTo(handle) < pixelsTo(chestOf(worm)) ? handle : from;
  return dragOf(({ x, y }) =>
    draggedTo(setting, worm, { x: x + grip.x - from.x, y: y + grip.y - from.y }, pixel),
  );
}

function nudged(setting: AimSetting, up: number, changesPower: boolean): AimSetting {
  const step = up * KEY_STEP.aim;
  if (changesPower) return { ...setting, power: clamp(setting.power + step, 1, 100) };
  const elevation = clamp(elevationOf(setting.angle) + step, -89, 89);
  return { ...setting, angle: angleTowards(sideOf(setting.angle), elevation) };
}

/** Points at a rival. An arc only turns to its side, because finding the angle is the game. */
function pointedAt(props: Props, worm: Worm, setting: AimSetting, rival: Worm): AimSetting {
  const aimedBy = HANDLING[setting.weapon].aim;
  if (aimedBy === "point") return withSpot(props, setting, rival);
  if (aimedBy !== "line") return turnedTo(setting, rival.x < worm.x ? -1 : 1);
  return { ...setting, angle: Math.round(bearing(muzzleOf(worm), chestOf(rival))) };
}

/** `targets` counts the presses of T, each of which goes on to the next rival. */
export function pressKey(
  props: Props,
  controls: Controls,
  { key, shiftKey, repeat }: KeyboardEvent,
  targets: { current: number },
): boolean {
  if (!controls.turn) return false;
  const { say, transition } = props;
  const { worm, setting } = controls.turn;
  const arrow = ARROWS[key];
  const aim = (next: AimSetting, ...sentences: string[]): void => {
    controls.aim(next);
    const reading = { angle: Math.round(next.angle), power: Math.round(next.power) };
    announce([...sentences, say("board.aim", reading)].join(" "));
  };
  const target = (): void => {
    const rivals = nearestRivals(transition.view);
    const rival = rivals[targets.current++ % rivals.length];
    if (!rival) return;
    const about = {
      name: rival.name,
      hp: rival.hp,
      distance: Math.round(distanceBetween(worm, rival)),
    };
    aim(pointedAt(props, worm, setting, rival), say("board.target", about));
  };

  if (arrow && HANDLING[setting.weapon].aim === "point") {
    const from = setting.spot ?? worm;
    const spot =
      setting.weapon === "teleport" && arrow.y
        ? nextLedge(transition.view, props.level, from, arrow.y)
        : { x: from.x + arrow.x * KEY_STEP.spot, y: from.y + arrow.y * KEY_STEP.spot };
    controls.aim(withSpot(props, setting, spot));
  } else if (arrow?.y) aim(nudged(setting, -arrow.y, shiftKey));
  else if (arrow && !repeat) controls.walk(arrow.x < 0 ? -1 : 1, true);
  const action = {
    f: controls.fire,
    j: controls.jump,
    n: controls.endTurn,
    r: controls.adjust,
    t: target,
    w: () => controls.setChoosing(true),
  }[key.toLowerCase()];
  action?.();
  return arrow !== undefined || action !== undefined;
}
