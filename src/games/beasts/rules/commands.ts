// This module checks and applies the commands that a seat sends.
import type { Change, Rejection } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { HIDE } from "./figures.ts";
import { commandFor, reachable } from "./moves.ts";
import type { BeastsTypes, Command, State, View } from "./types.ts";
import { isAlive } from "./world.ts";

function refusal(state: State, seat: number, command: Command): Rejection<BeastsTypes> | null {
  if (!isAlive(at(state.beasts, seat))) return { refused: "dead" };
  if (command.type === "program") return null;
  const open = state.played + 1;
  if (command.round === open) return null;
  return {
    refused: command.round < open ? "late" : "early",
    params: { round: command.round, open },
  };
}

/**
 * The latest answer in a round counts. An answer that is not a valid move is accepted, and the
 * beast then rests.
 */
export function apply(
  state: State,
  seat: number,
  command: Command,
): Rejection<BeastsTypes> | Change<BeastsTypes> {
  const refused = refusal(state, seat, command);
  if (refused) return refused;
  const beast = at(state.beasts, seat);
  if (command.type === "program") {
    beast.answer = null;
    return { events: [], undoable: false };
  }
  beast.answer = command.type === "hide" ? HIDE : command.to;
  const lines = command.printed?.split("\n");
  return { events: [], undoable: false, printed: lines && { round: command.round, lines } };
}

export function legal({ round, over, beast, author }: View): Command[] {
  if (over || !beast?.sight || !author) return [];
  if (author.program !== null) return [{ type: "program", source: null }];
  return [...reachable(beast.coolDown), HIDE as typeof HIDE].map((to) => commandFor(round, to));
}
