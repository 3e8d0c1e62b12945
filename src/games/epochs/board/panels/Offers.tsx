// Shows the selected sector's offers, and the orders that need a target.
import type { JSX } from "preact";
import { Action } from "../../../../sdk/board/panels/Action.tsx";
import { ActionRow } from "../../../../sdk/board/panels/ActionRow.tsx";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { at } from "../../../../sdk/game/json.ts";
import { epochKey } from "../../rules/epoch-key.ts";
import { ARMS, INVENTIONS } from "../../rules/figures.ts";
import { armInstance, buildingInstance, oreInstance } from "../art.ts";
import { nextEpochText } from "../describe.ts";
import type { Controls } from "../play/controls.ts";
import type { Site } from "../play/jobs.ts";
import { batchOf, type Offer } from "../play/offers.ts";

function subjectOf(offer: Offer, site: Site, { say }: Controls): [Instance, string] {
  if (offer.kind === "mine") return [oreInstance(offer.item), say(`element.${offer.item}`)];
  if (offer.kind === "build" || offer.kind === "withdraw")
    return [
      buildingInstance(offer.item, site.tower),
      say(offer.kind === "build" ? `building.${offer.item}` : "army.withdrawNote"),
    ];
  const name = say(`invention.${offer.item}`);
  const isForTurrets = offer.kind === "invent" && INVENTIONS[offer.item].kind === "defence";
  const title = isForTurrets ? `${name} (${say("job.turrets")})` : name;
  const text =
    offer.kind === "make" ? say("work.order", { count: batchOf(site, offer.item), name }) : title;
  return [armInstance(offer.item, site.tower.owner), text];
}

export function Offers({ controls, site }: { controls: Controls; site: Site }): JSX.Element {
  const { view, board, say, order, pick } = controls;
  const { sector, tower } = site;
  const army = at(view.sectors, sector).armies[tower.owner];
  const { nuke } = tower.inside.items;
  const picture = (instance: Instance): JSX.Element => <Portrait instance={instance} size={34} />;
  return (
    <ActionRow key={sector}>
      {nuke && (
        <Action
          label={say("army.launch")}
          note={say("army.stock", { count: nuke })}
          picture={picture(armInstance("nuke", tower.owner))}
          onClick={() => pick({ sector, aim: { type: "launch", to: null } })}
        />
      )}
      {controls.offers.get(sector)?.map((offer) => {
        const [instance, note] = subjectOf(offer, site, controls);
        return (
          <Action
            key={`${offer.kind} ${offer.item}`}
            label={say(`offer.${offer.kind}`)}
            note={note}
            picture={picture(instance)}
            onClick={() => order(...offer.commands)}
          />
        );
      })}
      {army && (
        <Action
          label={say("army.move")}
          note={say("army.sendNote")}
          picture={picture(armInstance(ARMS.find((arm) => army[arm]) ?? "unarmed", tower.owner))}
          onClick={() => pick({ sector, aim: { type: "move", to: null } })}
        />
      )}
      <Action
        label={`${say("board.details")}: ${say(epochKey(tower.epoch))}`}
        note={nextEpochText(view, tower, board)}
        picture={picture(buildingInstance("tower", tower))}
        onClick={() => pick({ showsDetails: true })}
      />
    </ActionRow>
  );
}
