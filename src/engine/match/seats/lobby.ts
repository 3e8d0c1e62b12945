import type { Game } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { diff } from "../../../sdk/game/patch.ts";
import type { Allowance } from "../../allowance.ts";
import { TIMES } from "../../limits.ts";
import { sameNameAs } from "../../names.ts";
import { problem, ruleProblem } from "../../problems.ts";
import { validate } from "../../validate.ts";
import { botsOf, checkDifficulty } from "../runner/bots.ts";
import { checkProgram } from "../runner/programs.ts";
import { startPlay } from "../runner/start.ts";
import {
  type Actor,
  type Device,
  freeSeat,
  type Header,
  lobbyState,
  type Match,
  type MatchState,
  type Present,
  type Seat,
  type Step,
  withoutAccess,
  withSeat,
} from "../state.ts";
import { requireSeat, requireSeatOrHost, seatAt } from "./access.ts";
import { naming } from "./naming.ts";

export type SeatRequest = { team?: number } & (
  | { kind: "human"; reservedFor?: string }
  | { kind: "bot"; level: string }
  | { kind: "program"; name: string; program: string }
);

/** The options with their defaults, if they and the number of seats suit the game. */
export function checkSetup(game: Game, asked: unknown, seats: number): unknown {
  const { min, max } = game.seats;
  if (seats < min || seats > max) throw problem("seat_count", { min, max });
  const options = validate(game.options, asked, "invalid_options");
  const misfit = game.checkSetup?.(options, seats);
  if (misfit) throw ruleProblem(game, misfit);
  return options;
}

export interface Guest {
  name: string;
  tokenHash: string;
  program: string | null;
  handedOver?: boolean;
}

/** Everything that a match is made from. */
export interface Plan {
  header: Header;
  seats: SeatRequest[];
  chat: boolean;
  /** Tokens that work from the start, besides the host's. */
  devices?: Device[];
  /** Who holds the first seats from the start. */
  guests?: Guest[];
  /** By seat: what pupils have left from their earlier matches. */
  allowances?: Record<number, Allowance>;
  hurried?: boolean;
}

/** Checks what the host asked for, and returns the lobby of a new match. */
export function openLobby(game: Game, plan: Plan, now: number): Match {
  const { header: asked, seats: requests } = plan;
  if (game.realTime && asked.settings.clock) throw problem("no_clock");
  const options = checkSetup(game, asked.options, requests.length);
  const seats = requests.map((request, index) => newSeat(game, request, index));
  for (const [index, request] of requests.entries()) {
    const guest = plan.guests?.[index];
    const name = guest?.name ?? (request.kind === "program" ? request.name : null);
    if (name !== null) Object.assign(at(seats, index), guest, naming(seats, index, name));
  }
  checkTeams(seats);
  const state: MatchState = {
    ...lobbyState(seats, now),
    hurried: plan.hurried ?? false,
    devices: plan.devices ?? [],
    chat: plan.chat ? {} : null,
    allowances: plan.allowances ?? {},
  };
  return { game, header: { ...asked, options }, level: null, state };
}

/** The first step of a match. One without human seats starts at once. */
export function create(match: Match, now: number): Step {
  return startIfFull(match, { type: "create" }, match.state, now);
}

/** Takes the seat that is kept for that name, else the first free one. */
export function join(match: Match, guest: Guest, now: number): Step {
  const { seats } = match.state;
  const isSame = sameNameAs(guest.name);
  const own = seats.findIndex(
    (seat) => isFree(seat) && seat.reservedFor && isSame(seat.reservedFor),
  );
  const seat = own >= 0 ? own : seats.findIndex(isFree);
  if (seat < 0) throw problem("match_full");
  return takeSeat(match, seat, guest, now);
}

export function takeSeat(match: Match, seat: number, guest: Guest, now: number): Step {
  if (guest.program !== null) checkProgram(match.game, guest.program);
  const named = naming(match.state.seats, seat, guest.name);
  const state = withSeat(match.state, seat, { ...guest, ...named, reservedFor: null });
  return startIfFull(match, { type: "join", seat }, { ...state, joinedAt: now }, now);
}

export function leave(match: Match, actor: Actor): Step {
  const seat = requireSeat(actor);
  if (actor.claimed) throw problem("owner_required");
  requireLobby(match);
  const free = newSeat(match.game, { kind: "human" }, seatAt(match, seat).team);
  // The host's rights stay with a device that had them.
  const devices = match.state.devices.map((device) =>
    device.seat === seat && device.host ? { ...device, seat: null } : device,
  );
  const state = withSeat(withoutAccess({ ...match.state, devices }, seat), seat, free);
  return { input: { type: "leave", seat }, state };
}

/** Replaces a seat and whoever held it. */
export function replaceSeat(
  match: Match,
  seat: number,
  request: SeatRequest,
  now: number,
): Step | null {
  requireLobby(match);
  const fresh = newSeat(match.game, request, seatAt(match, seat).team);
  const emptied = withSeat(withoutAccess(match.state, seat), seat, fresh);
  const state =
    request.kind === "program"
      ? withSeat(emptied, seat, naming(emptied.seats, seat, request.name))
      : emptied;
  if (diff(match.state, state) === undefined) return null;
  checkTeams(state.seats);
  return startIfFull(match, { type: "replaceSeat", seat }, state, now);
}

export function setTeam(match: Match, seat: number, team: number): Step | null {
  requireLobby(match);
  const before = seatAt(match, seat).team;
  if (!match.game.teams) throw problem("no_teams");
  if (team === before) return null;
  const state = withSeat(match.state, seat, { team });
  checkTeams(state.seats);
  return { input: { type: "setTeam", seat, team }, state };
}

/** From when a player may start the match. Null once it has started. */
export function startableAt({ state }: Match): number | null {
  return state.status === "lobby" ? state.joinedAt + TIMES.lobbyWait : null;
}

/** The host starts the match. So may a player, when the host is away and nobody else seems to come. */
export function requireStarter(match: Match, actor: Actor, now: number, present: Present): void {
  requireSeatOrHost(actor);
  if (actor.host) return;
  requireLobby(match);
  // The host's page follows the match with the token of its seat.
  const hostsSeats = match.state.followers.filter(({ host }) => host).map(({ seat }) => seat);
  const hostIsThere = ["host", ...hostsSeats].some(
    (key) => key !== actor.seat && present.has(String(key)),
  );
  if (now < (startableAt(match) ?? 0)) throw problem("host_required");
  if (hostIsThere) throw problem("host_present");
}

/** Gives every free seat to a bot, which starts play. */
export function startWithBots(match: Match, level: string | undefined, now: number): Step {
  requireLobby(match);
  const request = {
    kind: "bot",
    level: level ?? Object.keys(botsOf(match.game))[0] ?? "",
  } as const;
  const seats = match.state.seats.map((seat) =>
    isFree(seat) ? newSeat(match.game, request, seat.team) : seat,
  );
  return startIfFull(match, { type: "start" }, { ...match.state, seats }, now);
}

export function isFree(seat: Seat): boolean {
  return seat.kind === "human" && seat.tokenHash === null;
}

function requireLobby(match: Match): void {
  if (match.state.status !== "lobby") throw problem("already_started");
}

function checkTeams(seats: Seat[]): void {
  if (seats.length > 1 && new Set(seats.map(({ team }) => team)).size < 2) {
    throw problem("one_team");
  }
}

function newSeat(game: Game, request: SeatRequest, defaultTeam: number): Seat {
  if (request.team !== undefined && !game.teams) throw problem("no_teams");
  const seat = { ...freeSeat(request.team ?? defaultTeam), kind: request.kind };
  if (request.kind === "human") return { ...seat, reservedFor: request.reservedFor ?? null };
  if (request.kind === "program") {
    checkProgram(game, request.program);
    return { ...seat, program: request.program };
  }
  checkDifficulty(request.level, Object.keys(botsOf(game)));
  return { ...seat, difficulty: request.level };
}

function startIfFull(match: Match, input: Step["input"], state: MatchState, now: number): Step {
  return state.seats.some(isFree) ? { input, state } : startPlay({ ...match, state }, input, now);
}
