import type { JSX } from "preact";
import { Action } from "../../../../sdk/board/panels/Action.tsx";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import { leastBy } from "../../../../sdk/game/order.ts";
import { betterCrew } from "../../rules/commands/standing-orders.ts";
import { available } from "../../rules/economy/inventory.ts";
import { buildingsOf } from "../../rules/economy/towers.ts";
import { type BuildingKind, fullHp, SHIELDS } from "../../rules/figures.ts";
import { strength } from "../../rules/military/forces.ts";
import type { Building } from "../../rules/types.ts";
import { buildingInstance } from "../art.ts";
import { compactNumber } from "../describe.ts";
import { ArmPicture, CommandTile, DutySwitch, type TabProps } from "./parts.tsx";

function BuildingDefence({
  controls,
  tower,
  sector,
  building,
  hp,
  turrets,
}: TabProps & Building & { building: BuildingKind }): JSX.Element {
  const { say, level, order } = controls;
  const name = say(`building.${building}`);
  const full = fullHp(level.figures, building, tower.epoch);
  const strengths = turrets.map((crew) =>
    crew ? strength(level.figures, crew.weapon, crew.men) : 0,
  );
  const turret = leastBy(turrets.keys(), (index) => strengths[index] ?? 0) ?? 0;
  const crew = betterCrew(tower.inside, turrets[turret] ?? null, level);
  const manned = turrets.filter(Boolean).length;
  const shield = SHIELDS.find((item) => available(tower.inside, item, level) > 0);
  const relieve = (): void => {
    for (const [index, current] of turrets.entries()) {
      if (current)
        order({
          type: "garrison",
          sector,
          building,
          turret: index,
          weapon: current.weapon,
          men: 0,
        });
    }
  };
  return (
    <div class="actions grid">
      {turrets.length > 0 && (
        <CommandTile
          controls={controls}
          command={{ type: "garrison", sector, building, turret, weapon: "stick", men: 0, ...crew }}
          label={say("defence.man", { building: name })}
          picture={<ArmPicture seat={tower.owner} arm={crew?.weapon ?? "stick"} />}
          note={
            crew
              ? say("defence.crew", { men: crew.men, weapon: say(`invention.${crew.weapon}`) })
              : ""
          }
          why={crew ? null : say(manned === turrets.length ? "defence.full" : "defence.unarmed")}
        />
      )}
      <CommandTile
        controls={controls}
        command={{ type: "repair", sector, building, shield: shield ?? "shield0" }}
        label={say("defence.repair", { building: name })}
        picture={<ArmPicture seat={tower.owner} arm="shield0" />}
        note={say("board.hp", { hp: compactNumber(hp), full: compactNumber(full) })}
        why={shield || hp === full ? null : say("defence.noShield")}
      />
      {manned > 0 && (
        <Action
          label={say("defence.relieve", { building: name })}
          picture={<Portrait instance={buildingInstance(building, tower)} size={34} />}
          note={say("defence.manned", {
            count: manned,
            turrets: turrets.length,
            strength: compactNumber(strengths.reduce((a, b) => a + b)),
          })}
          onClick={relieve}
        />
      )}
    </div>
  );
}

export function DefenceTab(props: TabProps): JSX.Element {
  return (
    <>
      <DutySwitch {...props} duty="defend" />
      {buildingsOf(props.tower).map(([kind, building]) => (
        <BuildingDefence key={kind} {...props} {...building} building={kind} />
      ))}
    </>
  );
}
