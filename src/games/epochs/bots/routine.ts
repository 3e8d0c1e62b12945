// Both bots choose a start and run their towers in the same way. They differ in how they wage war.
import type { Bot } from "../../../sdk/game/contract.ts";
import { at, clone } from "../../../sdk/game/json.ts";
import { perform } from "../rules/commands/perform.ts";
import { doDuties } from "../rules/commands/standing-orders.ts";
import { towersOf } from "../rules/economy/towers.ts";
import { STANDING_ORDERS } from "../rules/figures.ts";
import { safestStart } from "../rules/setup.ts";
import type { Command, EpochsTypes } from "../rules/types.ts";
import type { Situation } from "./situation.ts";

/** A bot waits this many steps, so that people can choose their starts first. */
const CHOOSES_AT = 3;

function chooseStart({ view, level, seat }: Situation): Command[] {
  const due = view.step >= CHOOSES_AT && at(view.seats, seat).start === null;
  return due ? [{ type: "choose", sector: safestStart(view, seat, level) }] : [];
}

function switchOnStandingOrders({ view, seat }: Situation): Command[] {
  return towersOf(view, seat).flatMap(([sector, { inside }]) =>
    STANDING_ORDERS.filter((duty) => !inside.duties[duty]).map(
      (duty): Command => ({ type: "automate", sector, duty, on: true }),
    ),
  );
}

/** Returns the commands of the standing orders that are off, and carries them out on the view. */
function doDutiesByHand({ view, level, seat }: Situation): Command[] {
  const commands: Command[] = [];
  const give = (command: Command): void => {
    perform(view, seat, command, level);
    commands.push(command);
  };
  for (const [sector, tower] of towersOf(view, seat))
    doDuties({ state: view, level, tower, sector, give }, (duty) => !tower.inside.duties[duty]);
  return commands;
}

/** A bot that stands in for a person switches no standing order on, because it would stay on for them. */
export function botWith(
  every: number,
  wageWar: (situation: Situation) => Command[],
): Bot<EpochsTypes> {
  return {
    every,
    decide(input) {
      if (input.view.phase === "choosing") return { commands: chooseStart(input) };
      const situation = input.standsIn ? { ...input, view: clone(input.view) } : input;
      const runTowers = input.standsIn ? doDutiesByHand : switchOnStandingOrders;
      return { commands: [...runTowers(situation), ...wageWar(situation)] };
    },
  };
}
