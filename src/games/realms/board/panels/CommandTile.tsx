// Shows a command as a tile with its picture, its price, and either its effect or the reason why it
// is refused.

import type { JSX } from "preact";
import { grove } from "../../../../sdk/board/models/plants.ts";
import { Action } from "../../../../sdk/board/panels/Action.tsx";
import { Glyph, type GlyphName } from "../../../../sdk/board/panels/Glyph.tsx";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { explainRefusal } from "../../../../sdk/board/text/errors.ts";
import { at } from "../../../../sdk/game/json.ts";
import { priceOf } from "../../rules/commands/prices.ts";
import { refusal } from "../../rules/commands/refusals.ts";
import { castleFigures, unitFigures } from "../../rules/tables/lookup.ts";
import type { Command, CommandOf, Reward, View } from "../../rules/types.ts";
import { buildingInstance, castleInstance, resourceInstance, unitInstance } from "../art.ts";
import { describeStrike } from "../choices.ts";
import { structureInstance } from "../drawing/scenery.ts";
import { describeYield } from "../explain/cells.ts";
import { abilityFact, buildingFact, rewardFact } from "../explain/facts.ts";
import { abilityInstance, unlocksOf } from "../explain/unlocks.ts";
import type { Props, Say } from "../types.ts";
import { Price } from "./Price.tsx";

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

function rewardPicture(view: View, owner: number, reward: Reward): Instance | GlyphName {
  const pictures: Record<Reward, Instance | GlyphName> = {
    workshop: buildingInstance({ kind: "sawmill", owner }),
    survey: unitInstance(view, { kind: "scout", owner }),
    purse: "star",
    walls: abilityInstance(view, owner, "fortify"),
    land: { model: grove },
    champion: unitInstance(view, { kind: "champion", owner }),
  };
  return pictures[reward];
}

function upgradeContent(
  view: View,
  owner: number,
  { at: cell, reward }: CommandOf<"upgrade">,
  say: Say,
): TileContent {
  if (reward)
    return {
      label: say(`reward.${reward}`),
      picture: rewardPicture(view, owner, reward),
      note: rewardFact(view, owner, reward, say),
    };
  const castle = at(view.castles, cell);
  const grown = { ...castle, level: castle.level + 1 };
  const { name, income } = castleFigures(view, grown);
  return {
    label: say("action.upgrade", { castle: say(`castle.${name}`) }),
    picture: castleInstance(view, grown),
    note: say("board.income", { income }),
  };
}

function tileContentOf(
  { transition: { view }, say, players }: Props,
  command: Command,
): TileContent {
  const owner = view.me?.seat ?? 0;
  switch (command.type) {
    case "recruit": {
      const soldier = { kind: command.kind, owner };
      const { hp, attack, defence } = unitFigures(view, soldier);
      const note = view.figures.peoples
        ? say(`unit.${command.kind}.job`)
        : say("board.recruitFigures", { hp, attack, defence });
      return { label: say(`unit.${command.kind}`), picture: unitInstance(view, soldier), note };
    }
    case "upgrade":
      return upgradeContent(view, owner, command, say);
    case "build": {
      const building = { kind: command.kind, owner };
      const notes = [
        describeYield(view, command.at, building, { say }),
        lossAt(view, command.at, say),
      ];
      return {
        label: say(`building.${command.kind}`),
        picture: buildingInstance(building),
        note: notes.filter(Boolean).join(" · ") || buildingFact(view, building, say),
      };
    }
    case "found":
      return {
        label: say("action.found"),
        picture: castleInstance(view, { owner, level: 1 }),
        note: lossAt(view, command.at, say),
      };
    case "research": {
      const unlocks = unlocksOf(view, command.tech, say);
      return {
        label: say(`tech.${command.tech}`),
        picture: at(unlocks, 0).instance,
        note: unlocks.map(({ title }) => title).join(", "),
      };
    }
    case "collect":
      return {
        label: say("action.collect"),
        picture: resourceInstance(at(view.resources, command.at)),
      };
    case "repair":
      return { label: say("action.repair"), picture: structureInstance(view, command.at) };
    case "clear":
    case "fortify":
    case "road":
    case "lure":
      return {
        label: say(`action.${command.type}`),
        picture: abilityInstance(view, owner, command.type),
        note:
          command.type === "lure"
            ? say("board.lureTo", { name: players[command.seat]?.label ?? "" })
            : abilityFact(view.figures, command.type, say),
      };
    case "attack":
    case "besiege": {
      const isWalls = command.type === "besiege" && command.to in view.castles;
      return {
        label: say(isWalls ? "action.besiege" : "action.attack"),
        picture: "sword",
        note: describeStrike(view, command, say),
      };
    }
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
  const { label, picture, note } = tileContentOf(board, command);
  const refused = canAct ? refusal(view, command) : { refused: "not_your_turn" };
  const price = priceOf(view, view.me?.seat ?? 0, command);
  const isReward = command.type === "upgrade" && command.reward;
  return (
    <Action
      label={label}
      note={note}
      picture={
        typeof picture === "string" ? (
          <Glyph name={picture} />
        ) : (
          picture && <Portrait instance={picture} size={isReward ? 72 : 40} />
        )
      }
      price={price > 0 && !isReward ? <Price stars={price} say={say} /> : undefined}
      why={refused && explainRefusal(refused, say)}
      primary={"to" in command}
      onClick={() => act(command)}
    />
  );
}
