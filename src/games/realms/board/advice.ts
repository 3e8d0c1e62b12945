// What `hard` would do next. It brings the bot's code with it, so it is loaded on the first hint.

import { Random } from "../../../sdk/game/random.ts";
import { planFromView } from "../bots/hard.ts";
import type { Command, View } from "../rules/types.ts";
import type { Pointer } from "./guide.ts";
import type { Say } from "./types.ts";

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
  const text = say(`advice.${command.type}`, { what: subjectOf(command, say) });
  if ("to" in command) return { command, text, from: command.from, to: command.to };
  return { command, text, to: "at" in command ? command.at : undefined };
}

function subjectOf(command: Command, say: Say): string {
  if (command.type === "research") return say(`tech.${command.tech}`);
  if (command.type === "recruit") return say(`unit.${command.kind}`);
  return command.type === "build" ? say(`building.${command.kind}`) : "";
}
