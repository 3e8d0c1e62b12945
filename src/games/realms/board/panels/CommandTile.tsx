// Shows a command as a tile with its picture, its price, and either its effect or the reason why it
// is refused.

import type { JSX } from "preact";
import { Action, Picture } from "../../../../sdk/board/panels/Action.tsx";
import { colourOf } from "../../../../sdk/board/players.tsx";
import { explainRefusal } from "../../../../sdk/board/text/errors.ts";
import { at } from "../../../../sdk/game/json.ts";
import { priceOf, refusal } from "../../rules/commands/refusals.ts";
import type { Command, View } from "../../rules/types.ts";
import { ART, BUILDING_ART, CASTLE_ART, isIcon, RESOURCE_ART, TECH_ART, UNIT_ART } from "../art.ts";
import { describeStrike } from "../choices.ts";
import type { Props, Say } from "../types.ts";

export function Art({
  svg,
  owner,
}: {
  svg: string | undefined;
  owner: number | null | undefined;
}): JSX.Element | null {
  return svg ? (
    <Picture svg={svg} background={isIcon(svg) ? colourOf(owner ?? 0) : undefined} />
  ) : null;
}

function tileContentOf(
  view: View,
  command: Command,
  say: Say,
): { label: string; art?: string; note?: string } {
  switch (command.type) {
    case "recruit": {
      const { hp, attack, defence } = view.figures.units[command.kind];
      const note = say("board.recruitFigures", { hp, attack, defence });
      return { label: say(`unit.${command.kind}`), art: UNIT_ART[command.kind], note };
    }
    case "upgrade": {
      const tier = at(view.castles, command.at).level + 1;
      const { name, income } = at(view.figures.castles, tier);
      return {
        label: say("action.upgrade", { castle: say(`castle.${name}`) }),
        art: CASTLE_ART[tier],
        note: say("board.income", { income }),
      };
    }
    case "build":
      return {
        label: say(`building.${command.kind}`),
        art: BUILDING_ART[command.kind],
        note: say(`board.${command.kind}About`),
      };
    case "research":
      return {
        label: say(`tech.${command.tech}`),
        art: TECH_ART[command.tech],
        note: say(`tech.${command.tech}.about`),
      };
    case "collect":
      return { label: say("action.collect"), art: RESOURCE_ART[at(view.resources, command.at)] };
    case "attack":
    case "besiege":
      return {
        label: say(`action.${command.type}`),
        art: ART.swords,
        note: describeStrike(view, command, say),
      };
    case "move":
      // A move is made on the map, and is never offered as a tile.
      return { label: "" };
    default:
      return {
        label: say(`action.${command.type}`),
        art: command.type === "capture" ? ART.crown : CASTLE_ART[1],
      };
  }
}

export function CommandTile({
  board: {
    transition: { view },
    say,
    seat,
    canAct,
  },
  command,
  act,
}: {
  board: Props;
  command: Command;
  act(command: Command): void;
}): JSX.Element {
  const { label, art, note } = tileContentOf(view, command, say);
  const refused = canAct ? refusal(view, command) : { refused: "not_your_turn" };
  return (
    <Action
      label={label}
      note={note}
      picture={<Art svg={art} owner={seat} />}
      price={
        <>
          {priceOf(view, command)}
          <Picture svg={ART.star} label={say("board.starsUnit")} />
        </>
      }
      why={refused && explainRefusal(refused, say)}
      primary={"to" in command}
      onClick={() => act(command)}
    />
  );
}
