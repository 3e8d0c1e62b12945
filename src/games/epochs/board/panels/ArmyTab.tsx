import type { JSX } from "preact";
import { Action, Picture } from "../../../../sdk/board/panels/Action.tsx";
import { Choice } from "../../../../sdk/board/ui/fields.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { total } from "../../rules/counts.ts";
import { ownTower } from "../../rules/economy/towers.ts";
import { ARMS } from "../../rules/figures.ts";
import { AIRCRAFT, fieldStrength, isContested } from "../../rules/military/forces.ts";
import type { Troops } from "../../rules/types.ts";
import { ART, buildingArt } from "../art.ts";
import type { Aim, Controls } from "../controls.ts";
import { compactNumber } from "../describe.ts";
import type { Say } from "../types.ts";
import { ArmPicture, CommandTile, type TabProps, WorkerSlider } from "./parts.tsx";

export function troopsText(troops: Troops, say: Say): string {
  return ARMS.flatMap((arm) =>
    troops[arm]
      ? say("work.order", { count: compactNumber(troops[arm]), name: say(`invention.${arm}`) })
      : [],
  ).join(", ");
}

/** Shows the orders that the player can give to their army in a sector. */
export function FieldOrders({
  controls,
  sector,
}: {
  controls: Controls;
  sector: number;
}): JSX.Element | null {
  const { view, say, pick } = controls;
  const here = at(view.sectors, sector);
  const army = here.armies[view.seat ?? -1];
  if (view.seat === null || !army) return null;
  const retreat = isContested(view, here, view.seat) && say("army.retreat");
  const craft = AIRCRAFT.find((name) => army[name]);
  const aim: Aim = { type: "move", to: null };
  const tower = ownTower(here, view.seat);
  return (
    <div class="actions grid">
      <Action
        label={say("army.move")}
        picture={<Picture svg={ART.flag} />}
        note={retreat || troopsText(army, say)}
        onClick={() => pick({ aim, sector, loadout: "best" })}
      />
      {craft && (
        <Action
          label={say("army.fly")}
          picture={<ArmPicture arm={craft} />}
          note={retreat || say("army.sendNote")}
          onClick={() => pick({ aim, sector, loadout: "air" })}
        />
      )}
      {tower && (
        <CommandTile
          controls={controls}
          command={{ type: "withdraw", sector }}
          label={say("army.withdraw")}
          picture={<Picture svg={buildingArt("tower", tower.epoch)} />}
          note={retreat || say("army.withdrawNote")}
        />
      )}
    </div>
  );
}

export function ArmyTab({ controls, tower, sector }: TabProps): JSX.Element {
  const { say, pick, armyFraction, loadout, view, level } = controls;
  const { men, items } = tower.inside;
  const troops = controls.troops("deploy");
  const guard = { type: "deploy", sector, to: sector, troops } as const;
  const airborne = loadout === "air" || AIRCRAFT.some((craft) => items[craft]);
  const loadouts: Controls["loadout"][] = airborne
    ? ["best", "air", "unarmed"]
    : ["best", "unarmed"];
  const besieged = isContested(view, at(view.sectors, sector), tower.owner);
  return (
    <>
      <WorkerSlider
        say={say}
        label={say("army.men")}
        note={say("army.size", {
          count: total(troops),
          strength: compactNumber(fieldStrength(level.figures, troops)),
        })}
        men={Math.round(men * armyFraction)}
        most={men}
        onChange={(wanted) => pick({ armyFraction: Math.min(1, wanted / Math.max(1, men)) })}
      >
        <ArmPicture arm={ARMS.find((arm) => troops[arm]) ?? "unarmed"} />
      </WorkerSlider>
      <div class="actions grid">
        <Action
          primary
          label={say("army.send")}
          picture={<Picture svg={ART.swords} />}
          note={besieged ? say("army.retreat") : troopsText(troops, say)}
          why={controls.why(guard)}
          onClick={() => pick({ sector, aim: { type: "deploy", to: null } })}
        />
        <CommandTile
          controls={controls}
          command={guard}
          label={say("army.guard")}
          picture={<Picture svg={ART.shield} />}
          note={say("army.guardNote")}
        />
        {items.nuke && (
          <Action
            label={say("army.launch")}
            picture={<Picture svg={ART.rocket} />}
            note={say("army.stock", { count: items.nuke })}
            onClick={() => pick({ sector, aim: { type: "launch", to: null } })}
          />
        )}
      </div>
      <FieldOrders controls={controls} sector={sector} />
      <Choice
        label={say("army.arms")}
        value={loadout}
        onChange={(chosen) => pick({ loadout: chosen })}
        items={loadouts.map((value) => ({
          value,
          label: say(value === "unarmed" ? "invention.unarmed" : `army.${value}`),
        }))}
      />
    </>
  );
}
