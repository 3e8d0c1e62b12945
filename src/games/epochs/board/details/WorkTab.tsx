import type { JSX } from "preact";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { whyNotMine } from "../../rules/commands/refusals.ts";
import { designOf, makeable } from "../../rules/economy/inventory.ts";
import { epochKey } from "../../rules/epoch-key.ts";
import { EPOCH, INVENTIONS, NEWEST_FIRST, tierOf, WORKPLACES } from "../../rules/figures.ts";
import { buildingInstance, oreInstance } from "../art.ts";
import { crewOf } from "../play/jobs.ts";
import { batchOf } from "../play/offers.ts";
import {
  ArmPicture,
  CommandTile,
  costText,
  DutySwitch,
  JobSlider,
  sliderMax,
  type TabProps,
  WorkerSlider,
} from "./parts.tsx";

function Factory(props: TabProps): JSX.Element {
  const { controls, tower, sector } = props;
  const { say, level } = controls;
  const { inside } = tower;
  const { production } = inside;
  const men = Math.max(production?.men ?? 0, crewOf(tower));
  return (
    <>
      {production && (
        <JobSlider
          {...props}
          job="production"
          limit={level.figures.factoryWorkers}
          label={say("work.order", {
            count: production.count,
            name: say(`invention.${production.invention}`),
          })}
          note={
            makeable(inside, production.invention, level) > 0 ? undefined : say("board.waiting")
          }
        >
          <ArmPicture seat={tower.owner} arm={production.invention} />
        </JobSlider>
      )}
      <div class="actions grid">
        {NEWEST_FIRST.map((invention) => {
          const design = designOf(inside, invention, level);
          const { epoch } = INVENTIONS[invention];
          if (!design || epoch < EPOCH.factory) return null;
          const batch = batchOf(controls, invention);
          const count = batch + (production?.invention === invention ? production.count : 0);
          return (
            <CommandTile
              key={invention}
              controls={controls}
              command={{ type: "produce", sector, invention, count, men }}
              label={say("work.make", { count: batch, name: say(`invention.${invention}`) })}
              picture={<ArmPicture seat={tower.owner} arm={invention} />}
              note={say("work.made", {
                count: inside.items[invention] ?? 0,
                cost: costText(design.cost, say),
              })}
            />
          );
        })}
      </div>
    </>
  );
}

export function WorkTab(props: TabProps): JSX.Element {
  const { controls, tower, sector } = props;
  const { say, level, order } = controls;
  const { inside, epoch } = tower;
  const { construction } = inside;
  const { elements } = at(level.sectors, sector);
  const minable = elements.filter((element) => !whyNotMine(tower, element));
  const others = elements.filter(
    (element) =>
      !minable.includes(element) && (inside.store[element] || tierOf(element).epoch <= epoch + 1),
  );
  return (
    <>
      <DutySwitch {...props} duty="build" />
      {minable.map((element) => {
        const men = inside.miners[element] ?? 0;
        return (
          <WorkerSlider
            key={element}
            say={say}
            label={say(`element.${element}`)}
            note={say("work.stock", {
              stock: inside.store[element] ?? 0,
              left: inside.deposits[element] ?? 0,
            })}
            men={men}
            most={sliderMax(tower, men)}
            onChange={(wanted) => order({ type: "mine", sector, element, men: wanted })}
          >
            <Portrait instance={oreInstance(element)} size={28} />
          </WorkerSlider>
        );
      })}
      <div class="row wrap">
        {others.map((element) => (
          <span key={element} class="chip">
            {say(`element.${element}`)}{" "}
            <small>
              {tierOf(element).epoch > epoch
                ? say(epochKey(tierOf(element).epoch))
                : (inside.store[element] ?? 0)}
            </small>
          </span>
        ))}
      </div>
      {construction && (
        <JobSlider {...props} job="construction" label={say(`building.${construction.building}`)}>
          <Portrait instance={buildingInstance(construction.building, tower)} size={34} />
        </JobSlider>
      )}
      <div class="actions grid">
        {WORKPLACES.filter((kind) => !tower.buildings[kind] && kind !== construction?.building).map(
          (building) => (
            <CommandTile
              key={building}
              controls={controls}
              command={{
                type: "build",
                sector,
                building,
                men: crewOf(tower),
              }}
              label={say("work.build", { name: say(`building.${building}`) })}
              picture={<Portrait instance={buildingInstance(building, tower)} size={34} />}
              note={say(`work.${building}`)}
            />
          ),
        )}
      </div>
      <Factory {...props} />
    </>
  );
}
