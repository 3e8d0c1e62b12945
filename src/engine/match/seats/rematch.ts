// A rematch follows a finished match, and has the same people in the same seats, with the same tokens.
import { digest } from "../../../sdk/game/digest.ts";
import { problem } from "../../problems.ts";
import type { Actor, Device, Match, Step } from "../state.ts";
import { requireSeatOrHost, seatAt } from "./access.ts";
import { isFree, type MatchPlan, type NewPlayer, type SeatRequest, takeSeat } from "./lobby.ts";

/** A player of the finished match, with every device that they had there. */
export interface RematchPlayer extends NewPlayer {
  seat: number;
  devices: Device[];
}

function seatRequests({ game, state }: Match): SeatRequest[] {
  return state.seats.map(({ kind, name, difficulty, program, language, team: number }) => {
    const team = game.teams ? number : undefined;
    if (kind === "bot") return { kind, team, level: difficulty ?? "" };
    if (kind === "program")
      return { kind, team, name: name ?? "", program: program ?? "", language };
    return { kind, team, reservedFor: name ?? undefined };
  });
}

/** The rematch has the same id whoever asks for it. */
export function rematchPlan(match: Match, actor: Actor, randomSecret: () => string): MatchPlan {
  requireSeatOrHost(actor);
  const { header, state } = match;
  if (state.status !== "over") throw problem("not_over");
  if (header.classroom) throw problem("class_match");
  if (header.club) throw problem("club_match");
  if (header.daily) throw problem("daily_match");
  const id = digest("rematch", header.secret);
  const settings = { ...header.settings, seedChosen: false };
  // A rematch has a lobby, in which the host can change the bots, so it is never a mission.
  const { mission: _dropped, ...ordinary } = header;
  return {
    header: { ...ordinary, id, settings, seed: randomSecret(), secret: randomSecret() },
    seats: seatRequests(match),
    chat: state.chat !== null,
    devices: state.devices.filter(({ host }) => host).map((device) => ({ ...device, seat: null })),
  };
}

export function announceRematch(match: Match, id: string): Step | null {
  if (match.state.rematch !== null) return null;
  return { input: { type: "rematch" }, state: { ...match.state, rematch: id } };
}

export function rematchPlayer(match: Match, seat: number): RematchPlayer {
  const { name, tokenHash, program, language, faction } = seatAt(match, seat);
  if (name === null || tokenHash === null) throw problem("seat_not_held");
  const devices = match.state.devices.filter((device) => device.seat === seat);
  return { seat, name, tokenHash, program, language, faction, devices };
}

/** Returns null if they have their seat already, through another of their devices. */
export function rejoin(match: Match, player: RematchPlayer, now: number): Step | null {
  const { seat, devices, ...newPlayer } = player;
  const held = seatAt(match, seat);
  if (held.tokenHash === newPlayer.tokenHash) return null;
  if (!isFree(held)) throw problem("seat_taken");
  const others = match.state.devices.filter(
    (known) => !devices.some(({ tokenHash }) => tokenHash === known.tokenHash),
  );
  const state = { ...match.state, devices: [...others, ...devices] };
  const handedOver = devices.some(({ claimed }) => claimed);
  return takeSeat({ ...match, state }, seat, { ...newPlayer, handedOver }, now);
}
