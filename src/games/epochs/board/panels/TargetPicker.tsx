// This panel lets the player choose the target of an army or a nuke, and forecasts the outcome
// there.
import type { JSX } from "preact";
import { formatDuration } from "../../../../sdk/board/text/duration.ts";
import { at } from "../../../../sdk/game/json.ts";
import { total } from "../../rules/counts.ts";
import { buildingsOf } from "../../rules/economy/towers.ts";
import { siegeDamage } from "../../rules/military/combat.ts";
import {
  areFoes,
  fieldStrength,
  hostileArmies,
  isContested,
  siegeStrength,
  turretStrength,
} from "../../rules/military/forces.ts";
import { survivors } from "../../rules/military/marches.ts";
import type { Aim, Controls } from "../controls.ts";
import { compactNumber, sectorName } from "../describe.ts";
import { troopsText } from "./ArmyTab.tsx";

function forecast(controls: Controls, type: Aim["type"], from: number, to: number): string {
  const { view, level, say } = controls;
  const seat = view.seat ?? 0;
  if (type === "launch") return say("aim.wipes");
  const troops = survivors(view, seat, from, controls.troops(type));
  const target = at(view.sectors, to);
  const { tower, site } = target;
  const there = target.armies[seat] ?? {};
  if (!isContested(view, target, seat)) {
    const work = level.figures.buildings.tower.manSteps - (site?.work ?? 0);
    return tower
      ? say("aim.joins")
      : say("aim.settles", {
          time: formatDuration(work / Math.max(1, total(troops) + total(there))),
        });
  }
  const walls = tower && areFoes(view, seat, tower.owner) ? tower : null;
  const theirs = hostileArmies(view, target, seat).reduce(
    (sum, army) => sum + fieldStrength(level.figures, army),
    walls ? turretStrength(level.figures, walls) : 0,
  );
  const odds = say("aim.fights", {
    ours: compactNumber(fieldStrength(level.figures, troops) + fieldStrength(level.figures, there)),
    theirs: compactNumber(theirs),
  });
  if (!walls) return odds;
  const damage = siegeDamage(
    level.figures,
    siegeStrength(level.figures, troops) + siegeStrength(level.figures, there),
    walls,
  );
  const hp = buildingsOf(walls).reduce((sum, [, building]) => sum + building.hp, 0);
  if (damage === 0) return `${odds} ${say("aim.harmless")}`;
  const siege = `${odds} ${say("aim.siege", { time: formatDuration(hp / damage) })}`;
  const hasRoom = buildingsOf(walls).some(([, { turrets }]) => turrets.includes(null));
  return hasRoom ? `${siege} ${say("aim.unmanned")}` : siege;
}

export function TargetPicker({
  controls,
  aim,
  sector,
  targets,
}: {
  controls: Controls;
  aim: Aim;
  sector: number;
  targets: number[];
}): JSX.Element {
  const { say, level, pick, tap, route } = controls;
  const { type, to } = aim;
  return (
    <>
      <div class="sheet-body">
        <b>{type === "launch" ? say("army.launch") : troopsText(controls.troops(type), say)}</b>
        <div class="row epochs-targets">
          {targets.map((target) => (
            <button
              key={target}
              type="button"
              aria-pressed={target === to}
              onClick={() => pick({ aim: { type, to: target } })}
            >
              {sectorName(level, target)}
            </button>
          ))}
        </div>
        <p role="status">
          {route.length > 1 &&
            `${say("aim.takes", { time: formatDuration(route.length * level.figures.steps.march) })} `}
          {to !== null && forecast(controls, type, sector, to)}
        </p>
      </div>
      <div class="sheet-foot">
        <button type="button" onClick={() => tap(null)}>
          {say("aim.cancel")}
        </button>
        {to !== null && (
          <button type="button" class="primary" onClick={() => tap(to)}>
            {say(type === "launch" ? "aim.launch" : "aim.march", { sector: sectorName(level, to) })}
          </button>
        )}
      </div>
    </>
  );
}
