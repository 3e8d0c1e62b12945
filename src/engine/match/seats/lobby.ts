// A match before it starts: creating it, joining and leaving it, and changing its seats.
import type { Game } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { diff } from "../../../sdk/game/patch.ts";
import type { Language } from "../../../sdk/game/programs.ts";
import type { Allowance } from "../../allowance.ts";
import { sameNameAs } from "../../group/names.ts";
import { TIMES } from "../../limits.ts";
import { problem, ruleProblem } from "../../problems.ts";
import { validate } from "../../validate.ts";
import { botsOf, checkDifficulty } from "../runner/bots.ts";
import { checkProgram } from "../runner/programs.ts";
import { startPlay } from "../runner/start.ts";
import {
  type Actor,
  type Device,
  type Follower,
  freeSeat,
  type Header,
  type IsPresent,
  lobbyState,
  type Match,
  type MatchState,
  type Seat,
  type Step,
  withoutAccess,
  withSeat,
} from "../state.ts";
import { requireSeat, requireSeatOrHost, seatAt } from "./access.ts";
import { nameFields } from "./naming.ts";

export type SeatRequest = { team?: number } & (
  | { kind: "human"; reservedFor?: string }
  | { kind: "bot"; level: string }
  | { kind: "program"; name: string; program: string; language?: Language }
);

/** Refuses options or a number of seats that do not suit the game. Returns the options with their defaults. */
export function checkSetup(game: Game, asked: unknown, seats: number): unknown {
  const { min, max } = game.seats;
  if (seats < min || seats > max) throw problem("seat_count", { min, max });
  const options = validate(game.options, asked, "invalid_options");
  const misfit = game.checkSetup?.(options, seats);
  if (misfit) throw ruleProblem(game, misfit);
  return options;
}

export interface NewPlayer {
  name: string;
  tokenHash: string;
  program: string | null;
  language?: Language;
  faction?: string | null;
  handedOver?: boolean;
}

/** Everything that a match is made from. */
export interface MatchPlan {
  header: Header;
  seats: SeatRequest[];
  chat: boolean;
  /** These tokens work from the start, besides the host's. */
  devices?: Device[];
  /** These people hold the first seats from the start. */
  players?: NewPlayer[];
  /** These profiles get alerts from the start. */
  followers?: Follower[];
  /** What the pupil in each seat has left from their earlier matches. */
  allowances?: Record<number, Allowance>;
  hurried?: boolean;
}

/** Refuses a plan that does not suit the game. Returns its options with their defaults. */
export function checkPlan(game: Game, { header, seats }: MatchPlan): unknown {
  if (game.realTime && header.settings.clock) throw problem("no_clock");
  return checkSetup(game, header.options, seats.length);
}

/** Checks what the host asked for, and returns the lobby of a new match. */
export function openLobby(game: Game, plan: MatchPlan, now: number): Match {
  const { header: asked, seats: requests } = plan;
  const options = checkPlan(game, plan);
  const seats = requests.map((request, index) => newSeat(game, request, index));
  for (const [index, request] of requests.entries()) {
    const player = plan.players?.[index];
    const name = player?.name ?? (request.kind === "program" ? request.name : null);
    if (name !== null) Object.assign(at(seats, index), player, nameFields(seats, index, name));
  }
  checkTeams(seats);
  const state: MatchState = {
    ...lobbyState(seats, now),
    hurried: plan.hurried ?? false,
    devices: plan.devices ?? [],
    followers: plan.followers ?? [],
    chat: plan.chat ? {} : null,
    allowances: plan.allowances ?? {},
  };
  return { game, header: { ...asked, options }, level: null, state };
}

/** Makes the first step of a match. If no seat is free, play starts at once. */
export function create(match: Match, now: number): Step {
  return startIfFull(match, { type: "create" }, match.state, now);
}

/** Takes the seat that is reserved for that name, or else the first free one. */
export function join(match: Match, player: NewPlayer, now: number): Step {
  const { seats } = match.state;
  const isSame = sameNameAs(player.name);
  const own = seats.findIndex(
    (seat) => isFree(seat) && seat.reservedFor && isSame(seat.reservedFor),
  );
  const seat = own >= 0 ? own : seats.findIndex(isFree);
  if (seat < 0) throw problem("match_full");
  return takeSeat(match, seat, player, now);
}

/** A choice that the options do not offer to this seat is dropped, since a player cannot know their seat beforehand. */
function factionFor({ game, header }: Match, seat: number, faction: string | null): string | null {
  if (faction === null) return null;
  if (!game.factions?.names.includes(faction)) throw problem("unknown_faction", { faction });
  return game.factions.areOffered(header.options, seat) ? faction : null;
}

export function takeSeat(match: Match, seat: number, player: NewPlayer, now: number): Step {
  if (player.program !== null)
    checkProgram(match.game, { source: player.program, language: player.language });
  const faction = factionFor(match, seat, player.faction ?? null);
  const named = nameFields(match.state.seats, seat, player.name);
  const state = withSeat(match.state, seat, { ...player, ...named, faction, reservedFor: null });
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
      ? withSeat(emptied, seat, nameFields(emptied.seats, seat, request.name))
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

/** From when a player may start the match. It is null once the match has started. */
export function startableAt({ state }: Match): number | null {
  return state.status === "lobby" ? state.joinedAt + TIMES.lobbyWait : null;
}

/** The host may start the match. A player may too, if the host is away and nobody has joined for a while. */
export function requireStarter(
  match: Match,
  actor: Actor,
  now: number,
  isPresent: IsPresent,
): void {
  requireSeatOrHost(actor);
  if (actor.host) return;
  requireLobby(match);
  // The host's page follows the match with the token of its seat.
  const hostsSeats = match.state.followers.flatMap(({ host, seat }) =>
    host && seat !== null && seat !== actor.seat ? [seat] : [],
  );
  if (now < (startableAt(match) ?? 0)) throw problem("host_required");
  if (isPresent("host") || hostsSeats.some(isPresent)) throw problem("host_present");
}

/** Gives every free seat to a bot, which starts play. */
export function startWithBots(match: Match, difficulty: string | undefined, now: number): Step {
  requireLobby(match);
  const request = {
    kind: "bot",
    level: difficulty ?? Object.keys(botsOf(match.game))[0] ?? "",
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
    const { program, language } = request;
    checkProgram(game, { source: program, language });
    return { ...seat, program, language };
  }
  checkDifficulty(request.level, Object.keys(botsOf(game)));
  return { ...seat, difficulty: request.level };
}

function startIfFull(match: Match, input: Step["input"], state: MatchState, now: number): Step {
  return state.seats.some(isFree) ? { input, state } : startPlay({ ...match, state }, input, now);
}
