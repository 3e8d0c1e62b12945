import type { Bot } from "../../../sdk/game/contract.ts";
import { castleCommands, realmCommands, soldierCommands } from "../rules/commands/legal.ts";
import { castlesOf, soldiersOf } from "../rules/holdings.ts";
import type { Command, RealmsTypes } from "../rules/types.ts";

interface Memory {
  round: number;
  /**
   * The list holds the castles that have acted in this round, and REALM once a realm command was
   * given.
   */
  done: number[];
}

const REALM = -1;

/**
 * This bot gives one random command to each soldier, each castle and the realm, in random order.
 */
export const easy: Bot<RealmsTypes> = {
  perSlice: 16,
  decide({ seat, view, random, memory }) {
    const kept = memory as Memory | null;
    const done = kept?.round === view.round ? kept.done : [];
    const actors: { commands: Command[]; id?: number }[] = [
      ...soldiersOf(view, seat).map(([cell]) => ({ commands: soldierCommands(view, cell) })),
      ...castlesOf(view, seat)
        .filter(([cell]) => !done.includes(cell))
        .map(([cell]) => ({ commands: castleCommands(view, cell), id: cell })),
      { commands: done.includes(REALM) ? [] : realmCommands(view), id: REALM },
    ].filter(({ commands }) => commands.length > 0);
    if (actors.length === 0) return { commands: [{ type: "endTurn" }] };

    const { commands, id } = random.pick(actors);
    // The type is drawn before the command, because otherwise the many moves would crowd out a rare
    // capture.
    const { type } = random.pick([...new Map(commands.map((one) => [one.type, one])).values()]);
    const command = random.pick(commands.filter((one) => one.type === type));
    return {
      commands: [command],
      memory: { round: view.round, done: id === undefined ? done : [...done, id] },
    };
  },
};
