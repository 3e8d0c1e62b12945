// Keeps count of damage and deaths.
import { at } from "../../../sdk/game/json.ts";
import type { Simulation } from "./physics/simulation.ts";
import type { EventOf, Team, Worm } from "./types.ts";
import { areAllied, turnOf } from "./world.ts";

/** Returns the record of the team whose turn it is. */
export function activeRecord({ world }: Simulation): Team["record"] {
  return at(world.teams, turnOf(world).seat).record;
}

/** Returns the record that harm to a worm counts for. Harm to one's own side, or between turns, has none. */
function creditFor(sim: Simulation, { seat }: Worm): Team["record"] | null {
  const { turn } = sim.world;
  return turn && !areAllied(sim.world, turn.seat, seat) ? activeRecord(sim) : null;
}

/** Notes damage, which the worm takes once everything has come to rest. */
export function harm({ damage }: Simulation, { id }: Worm, amount: number): void {
  if (amount > 0) damage.set(id, (damage.get(id) ?? 0) + amount);
}

/** Takes the noted damage off the worms' HP. */
export function applyDamage(sim: Simulation): void {
  for (const worm of Object.values(sim.world.worms)) {
    const damage = Math.min(worm.hp, sim.damage.get(worm.id) ?? 0);
    if (damage === 0) continue;
    worm.hp -= damage;
    const record = creditFor(sim, worm);
    if (record) record.damage += damage;
    sim.emit({ type: "hurt", worm: worm.id, damage, hp: worm.hp });
  }
  sim.damage.clear();
}

export function kill(sim: Simulation, worm: Worm, cause: EventOf<"died">["cause"]): void {
  delete sim.world.worms[worm.id];
  sim.emit({ type: "died", worm: worm.id, cause });
  const record = cause !== "resigned" && creditFor(sim, worm);
  if (!record) return;
  record.damage += worm.hp;
  record.knockouts++;
  if (cause === "water") record.drownings++;
}
