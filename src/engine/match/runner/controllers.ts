// Says what controls each seat at this moment: a person, a bot or a program.
import type { Bot, GameTypes } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import type { Match } from "../state.ts";
import { botOf } from "./bots.ts";
import { programmedPiece } from "./programs.ts";

export type Controller = "person" | "bot" | "program";

function isProgramActive(match: Match, seat: number): boolean {
  return programmedPiece(match, seat) !== null;
}

/** Whether the seat belongs to a person who has not handed it to a bot. */
export function isPlayedByPerson({ state }: Match, index: number): boolean {
  const seat = state.seats[index];
  return seat?.kind === "human" && seat.standIn === null;
}

/** Whether the match's settings let a bot step in, because the person is away or out of time. */
function isAbsent(match: Match, seat: number): boolean {
  const { game, header, state } = match;
  const { settings } = header;
  if (game.realTime) return settings.standIn && Boolean(state.seats[seat]?.away);
  return settings.clock?.onExpiry === "bot" && state.turns[seat]?.stage === "expired";
}

/** A stand-in plays all of its seat's pieces. The bot for an absent person plays only those without a program. */
export function controllerOf(match: Match, seat: number): Controller {
  if (isProgramActive(match, seat)) return "program";
  const { kind, standIn } = at(match.state.seats, seat);
  return kind === "bot" || standIn !== null || isAbsent(match, seat) ? "bot" : "person";
}

/** The bot for a seat whose controller is "bot". A turn that ran out gets the game's caretaker, if it has one. */
export function botFor(match: Match, index: number): Bot<GameTypes> {
  const { game, state } = match;
  const { difficulty = null, standIn = null } = state.seats[index] ?? {};
  return (isPlayedByPerson(match, index) && game.caretaker) || botOf(game, difficulty ?? standIn);
}

/** The seats from which a command is expected. A piece that has a program needs none. */
export function awaitedSeats(match: Match): number[] {
  const { play, status } = match.state;
  if (!play || status === "over") return [];
  return match.game.awaiting(play.state).filter((seat) => !isProgramActive(match, seat));
}
