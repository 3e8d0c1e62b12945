// In `defence`, soldiers of the economy march on the villages from the middle of the map.
import { squaredDistance } from "../../../sdk/game/grid.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { claimSpawnCell } from "./actions/walking.ts";
import { soldierKinds } from "./economy/tree.ts";
import { MOST_UNITS } from "./figures.ts";
import { addUnit, type TickContext } from "./tick-context.ts";
import { kindOf } from "./units.ts";
import { nextWave } from "./wave-schedule.ts";

export function runInvasion(context: TickContext): void {
  const { state, level, units, random } = context;
  if (level.mode !== "defence") return;
  const roots = units.filter((unit) => unit.owner !== null && kindOf(level, unit).root);
  const invaders = units.filter(({ owner }) => owner === null);
  for (const invader of invaders.filter(({ orders }) => orders.length === 0)) {
    const root = leastBy(roots, ({ at }) => squaredDistance(level.size, at, invader.at));
    if (root) invader.orders.push({ type: "attack", at: root.at, target: null });
  }

  const { wave = 0, tick } = nextWave(level, state.tick) ?? {};
  if (tick !== state.tick) return;
  // Later kinds of soldier join later waves.
  const kinds = soldierKinds(level.economy).slice(0, Math.ceil(wave / 2));
  const goals = [...state.villages.keys()].flatMap(
    (seat) => roots.find(({ owner }) => owner === seat) ?? [],
  );
  const count = Math.min(
    MOST_UNITS - invaders.length,
    wave * level.figures.waves.perSeat * goals.length,
  );
  const middle = Math.floor(level.size / 2) * (level.size + 1);
  for (let sent = 0; sent < count; sent++) {
    const kind = random.pick(kinds);
    const { orders } = addUnit(context, { kind, owner: null, at: claimSpawnCell(context, middle) });
    orders.push({ type: "attack", at: goals[sent % goals.length]?.at ?? middle, target: null });
  }
  context.events.push({ type: "wave", wave, count });
}
