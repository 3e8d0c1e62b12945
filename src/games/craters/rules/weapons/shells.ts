// What the weapons do that launch shells.
import { harm } from "../casualties.ts";
import { craterRadius, damageAt } from "../damage.ts";
import type { Charge } from "../figures.ts";
import type { Body } from "../physics/bodies.ts";
import { cellOf, distanceBetween, gapTo, vectorAt } from "../physics/geometry.ts";
import type { Simulation } from "../physics/simulation.ts";
import { add, alter, explode, splash, trigger } from "../reactions.ts";
import type { Point, Worm } from "../types.ts";
import { activeWorm, isPlaying } from "../world.ts";
import { fly, isTouching, obstaclesOf, shellAt, shellOf } from "./flight.ts";
import type { Aim } from "./kinds.ts";

/** Scattered shells leave within this many degrees to each side of straight up, at about this speed. */
const SCATTER = { fragment: { fan: 17, speed: 2.9 }, flame: { fan: 36, speed: 1.5 } };
/** A drill's tunnel is recorded in pieces that take this many steps. */
const TUNNEL_STEPS = 9;
/** An air strike starts `height` above the highest ground, and its bombs fall `steps` apart. */
const BOMBS = { height: 170, speed: 2, steps: 7 };

function chargeOf({ level }: Simulation, { weapon }: Aim): Charge {
  return level.figures.weapons[weapon];
}

function launchShell(sim: Simulation, aim: Aim, goOff: (body: Body) => void): void {
  fly(sim, shellOf(sim.level, activeWorm(sim.world), aim), goOff);
}

function scatter(
  sim: Simulation,
  kind: keyof typeof SCATTER,
  from: Point,
  count: number,
  goOff: (body: Body) => void,
): void {
  const { fan, speed } = SCATTER[kind];
  for (let index = 0; index < count; index++) {
    const angle = 90 + fan * ((2 * index) / (count - 1) - 1);
    // Every other shell is faster, so that they do not all land at once.
    const shell = shellAt(kind, from, vectorAt(angle, speed * (index % 2 ? 1.2 : 1)));
    // They rise out of the worm that was hit, and can only hit it on their way down.
    shell.shooter = obstaclesOf(sim.world).find((piece) => isTouching(piece, from))?.id ?? null;
    fly(sim, shell, goOff);
  }
}

/** A bazooka's rocket and a grenade simply explode. */
export function fireShell(sim: Simulation, aim: Aim): void {
  launchShell(sim, aim, (body) => explode(sim, body, chargeOf(sim, aim)));
}

export function fireCluster(sim: Simulation, aim: Aim): void {
  const { fragments } = sim.level.figures;
  launchShell(sim, aim, (body) => {
    explode(sim, body, chargeOf(sim, aim));
    scatter(sim, "fragment", body, fragments.count, (piece) => explode(sim, piece, fragments));
  });
}

/** The drill goes straight on from where it lands, until it is deep enough or meets something. */
function tunnel(sim: Simulation, { x, y, vx, vy }: Body, charge: Charge): void {
  const { depth, radius, speed } = sim.level.figures.drill;
  const scale = speed / (Math.sqrt(vx * vx + vy * vy) || 1);
  const place = { x, y };
  let [from, steps] = [cellOf(place), 0];
  const dig = (): void => {
    alter(sim, { kind: "tunnel", ...from, radius, to: cellOf(place) });
    from = cellOf(place);
  };
  const step = (): (() => void) | null => {
    const hits = obstaclesOf(sim.world).some((piece) => isTouching(piece, place));
    if (hits || ++steps * speed > depth) return () => explode(sim, place, charge);
    Object.assign(place, { x: place.x + vx * scale, y: place.y + vy * scale });
    if (steps % TUNNEL_STEPS === 0) sim.after(0, dig);
    return place.y > sim.world.water ? () => splash(sim, place) : null;
  };
  sim.start({ id: sim.newId(), how: "drill", place, step });
}

export function fireDrill(sim: Simulation, aim: Aim): void {
  launchShell(sim, aim, (body) => tunnel(sim, body, chargeOf(sim, aim)));
}

/** A flame hurts those of the worms that are near it, and throws none. */
export function burn(sim: Simulation, flame: Point, worms: Worm[]): void {
  const charge = sim.level.figures.weapons.matchbox;
  for (const worm of worms) harm(sim, worm, damageAt(charge, gapTo(worm, flame)));
}

function landFlame(sim: Simulation, body: Body): void {
  const { world } = sim;
  const place = cellOf(body);
  const radius = craterRadius(sim.level.figures.weapons.matchbox);
  sim.emit({ type: "blast", ...place, radius });
  burn(sim, place, Object.values(world.worms));
  for (const item of Object.values(world.items))
    if (distanceBetween(item, place) < 3 * radius) trigger(sim, item);
  alter(sim, { kind: "crater", ...place, radius });
  const turns = world.teams.filter((_, seat) => isPlaying(world, seat)).length;
  add(sim, { id: sim.newId(), kind: "flame", ...place, turns });
}

export function fireMatchbox(sim: Simulation, aim: Aim): void {
  const { count } = sim.level.figures.flames;
  launchShell(sim, aim, (body) => scatter(sim, "flame", body, count, (one) => landFlame(sim, one)));
}

/** The bombs fall straight down in a row around x, starting on the side that the worm is on. */
export function fireAirStrike(sim: Simulation, aim: Aim): void {
  const { bombs, apart } = sim.level.figures.airStrike;
  const side = aim.x < activeWorm(sim.world).x ? -1 : 1;
  const y = sim.ground.top - BOMBS.height;
  for (let index = 0; index < bombs; index++) {
    const x = aim.x + side * apart * (index - (bombs - 1) / 2);
    const bomb = shellAt("bomb", { x, y }, { x: 0, y: BOMBS.speed });
    sim.after(index * BOMBS.steps, () =>
      fly(sim, bomb, (body) => explode(sim, body, chargeOf(sim, aim))),
    );
  }
}
