// Asks the `hard` bot what it would do next. This module includes the bot's code, so it loads on
// the first hint.

import { Random } from "../../../../sdk/game/random.ts";
import { planFromView } from "../../bots/hard.ts";
import type { Command, View } from "../../rules/types.ts";
import type { Say } from "../types.ts";

/** An arrow on the board leads from the cell `from` to the cell `to`. */
export interface Pointer {
  to?: number;
  from?: number;
}

export interface Advice extends Pointer {
  command: Command;
  text: string;
}

/** Asking twice in one position gives the same answer. */
export function advise(view: View, seat: number, say: Say): Advice {
  const [command = { type: "endTurn" }] = planFromView(
    view,
    seat,
    Random.seeded("hint", view.round),
  );
  const text = say(`advice.${command.type}`, { what: objectNameOf(command, say) });
  if ("to" in command) return { command, text, from: command.from, to: command.to };
  return { command, text, to: "at" in command ? command.at : undefined };
}

function objectNameOf(command: Command, say: Say): string {
  if (command.type === "research") return say(`tech.${command.tech}`);
  if (command.type === "recruit") return say(`unit.${command.kind}`);
  return command.type === "build" ? say(`building.${command.kind}`) : "";
}
