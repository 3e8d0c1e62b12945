// This module turns a function that plans whole turns into a bot's decisions.
import type { BotInput, Decision } from "../../../sdk/game/contract.ts";
import { refusal } from "../rules/commands/refusals.ts";
import type { Command, RealmsTypes } from "../rules/types.ts";

interface Memory {
  round: number;
  /** These commands of the plan are still to be played. */
  rest: Command[];
}

/** The server stores each command, so a long plan is handed over in parts. */
const COMMANDS_PER_DECISION = 10;

/** Follows the plan, then plans again with what it has revealed, until nothing is left to do. */
export function followPlan(
  { view, memory }: BotInput<RealmsTypes>,
  plan: (isFirst: boolean) => Command[],
): Decision<RealmsTypes> {
  const kept = memory as Memory | null;
  const rest = kept?.round === view.round ? kept.rest : null;
  const commands = rest?.[0] && !refusal(view, rest[0]) ? rest : plan(rest === null);
  if (commands.length === 0) return { commands: [{ type: "endTurn" }] };
  return {
    commands: commands.slice(0, COMMANDS_PER_DECISION),
    memory: { round: view.round, rest: commands.slice(COMMANDS_PER_DECISION) },
  };
}
