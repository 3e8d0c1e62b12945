// Shows a command as a tile with its picture, its price, and either its effect or the reason why it
// is refused.

import type { JSX } from "preact";
import { Action } from "../../../../sdk/board/panels/Action.tsx";
import { Glyph, type GlyphName } from "../../../../sdk/board/panels/Glyph.tsx";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { explainRefusal } from "../../../../sdk/board/text/errors.ts";
import { at } from "../../../../sdk/game/json.ts";
import { priceOf, refusal } from "../../rules/commands/refusals.ts";
import type { Command, View } from "../../rules/types.ts";
import {
  buildingInstance,
  castleInstance,
  resourceInstance,
  techInstance,
  unitInstance,
} from "../art.ts";
import { describeStrike } from "../choices.ts";
import { structureInstance } from "../drawing/scenery.ts";
import type { Props, Say } from "../types.ts";

interface TileContent {
  label: string;
  picture?: Instance | GlyphName;
  note?: string;
}

/** Building or founding destroys a resource on the cell, so the tile says that in place of its usual note. */
function lossAt(view: View, cell: number, say: Say): string | undefined {
  const resource = view.resources[cell];
  return resource && say("board.destroys", { resource: say(`resource.${resource}`) });
}

function tileContentOf(view: View, command: Command, say: Say): TileContent {
  const owner = view.me?.seat ?? 0;
  switch (command.type) {
    case "recruit": {
      const { hp, attack, defence } = view.figures.units[command.kind];
      const note = say("board.recruitFigures", { hp, attack, defence });
      return {
        label: say(`unit.${command.kind}`),
        picture: unitInstance({ kind: command.kind, owner }),
        note,
      };
    }
    case "upgrade": {
      const tier = at(view.castles, command.at).level + 1;
      const { name, income } = at(view.figures.castles, tier);
      return {
        label: say("action.upgrade", { castle: say(`castle.${name}`) }),
        picture: castleInstance(tier, owner),
        note: say("board.income", { income }),
      };
    }
    case "build":
      return {
        label: say(`building.${command.kind}`),
        picture: buildingInstance({ kind: command.kind, owner }),
        note: lossAt(view, command.at, say) ?? say(`board.${command.kind}About`),
      };
    case "found":
      return {
        label: say("action.found"),
        picture: castleInstance(1, owner),
        note: lossAt(view, command.at, say),
      };
    case "research":
      return {
        label: say(`tech.${command.tech}`),
        picture: techInstance(command.tech, owner),
        note: say(`tech.${command.tech}.about`),
      };
    case "collect":
      return {
        label: say("action.collect"),
        picture: resourceInstance(at(view.resources, command.at)),
      };
    case "repair":
      return { label: say("action.repair"), picture: structureInstance(view, command.at) };
    case "attack":
    case "besiege":
      return {
        label: say(`action.${command.type}`),
        picture: "sword",
        note: describeStrike(view, command, say),
      };
    case "capture":
      return { label: say("action.capture"), picture: "crown" };
    default:
      // A move is made on the map and the turn has its own button, so neither is offered as a tile.
      return { label: "" };
  }
}

export function CommandTile({
  board,
  command,
  act,
}: {
  board: Props;
  command: Command;
  act(command: Command): void;
}): JSX.Element {
  const {
    transition: { view },
    say,
    canAct,
  } = board;
  const { label, picture, note } = tileContentOf(view, command, say);
  const refused = canAct ? refusal(view, command) : { refused: "not_your_turn" };
  return (
    <Action
      label={label}
      note={note}
      picture={
        typeof picture === "string" ? (
          <Glyph name={picture} />
        ) : (
          picture && <Portrait instance={picture} />
        )
      }
      price={
        <>
          {priceOf(view, command)}
          <Glyph name="star" label={say("board.starsUnit")} />
        </>
      }
      why={refused && explainRefusal(refused, say)}
      primary={"to" in command}
      onClick={() => act(command)}
    />
  );
}
