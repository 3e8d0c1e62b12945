import { utf8ToBytes } from "@noble/hashes/utils.js";
import { botsOf } from "../bots.ts";
import type { Game } from "../game.ts";
import { LIMITS, TIMES } from "../limits.ts";
import { problem, ruleProblem } from "../problems.ts";
import { Random } from "../random.ts";
import { validate } from "../validate.ts";
import { seatAt } from "./access.ts";
import { concluded } from "./draft.ts";
import {
  type Device,
  type Header,
  type Match,
  type MatchState,
  type Seat,
  type Step,
  withoutAccess,
  withSeat,
} from "./state.ts";

export type SeatRequest = { team?: number } & (
  | { kind: "human" }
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
}

/** Checks what the host asked for, and returns the lobby of a new match. */
export function openLobby(game: Game, plan: Plan, now: number): Match {
  const { header: asked, seats: requests } = plan;
  if (game.realTime && asked.settings.clock) throw problem("no_clock");
  const options = checkSetup(game, asked.options, requests.length);
  const seats = requests.map((request, index) => ({
    ...newSeat(game, request, index),
    ...plan.guests?.[index],
  }));
  checkTeams(seats);
  const state: MatchState = {
    status: "lobby",
    pausedBy: null,
    seats,
    play: null,
    result: null,
    tick: 0,
    due: 0,
    hurried: false,
    seen: {},
    activeAt: now,
    minds: {},
    undo: null,
    rematch: null,
    turn: null,
    devices: plan.devices ?? [],
    followers: [],
    claims: [],
    chat: plan.chat ? {} : null,
    versions: {},
    receipts: {},
  };
  return { game, header: { ...asked, options }, level: null, state };
}

/** The first step of a match. One without human seats starts at once. */
export function create(match: Match, now: number): Step {
  return startIfFull(match, { type: "create" }, match.state, now);
}

export function join(match: Match, guest: Guest, now: number): Step {
  const seat = match.state.seats.findIndex(isFree);
  if (seat < 0) throw problem("match_full");
  if (guest.program !== null) checkProgram(match.game, guest.program);
  return startIfFull(match, { type: "join", seat }, withSeat(match.state, seat, guest), now);
}

/** Replaces a seat and whoever held it. */
export function replaceSeat(match: Match, seat: number, request: SeatRequest, now: number): Step {
  requireLobby(match);
  const fresh = newSeat(match.game, request, seatAt(match, seat).team);
  const state = withSeat(withoutAccess(match.state, seat), seat, fresh);
  checkTeams(state.seats);
  return startIfFull(match, { type: "replaceSeat", seat }, state, now);
}

export function setTeam(match: Match, seat: number, team: number): Step {
  requireLobby(match);
  seatAt(match, seat);
  if (!match.game.teams) throw problem("no_teams");
  const state = withSeat(match.state, seat, { team });
  checkTeams(state.seats);
  return { input: { type: "setTeam", seat, team }, state };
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

/** The seats of a match as they would be asked for again. */
export function seatRequests({ game, state }: Match): SeatRequest[] {
  return state.seats.map(({ kind, name, level, program, team: number }) => {
    const team = game.teams ? number : undefined;
    if (kind === "bot") return { kind, team, level: level ?? "" };
    if (kind === "program") return { kind, team, name: name ?? "", program: program ?? "" };
    return { kind, team };
  });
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

export function checkProgram(game: Game, source: string): void {
  if (!game.programs) throw problem("no_programs");
  if (utf8ToBytes(source).length > LIMITS.programBytes) {
    throw problem("program_too_large", { kilobytes: LIMITS.programBytes / 1024 });
  }
  const fault = game.programs.check(source);
  if (fault) throw ruleProblem(game, fault);
}

function newSeat(game: Game, request: SeatRequest, defaultTeam: number): Seat {
  if (request.team !== undefined && !game.teams) throw problem("no_teams");
  if (request.kind === "program") checkProgram(game, request.program);
  const levels = Object.keys(botsOf(game));
  if (request.kind === "bot" && !levels.includes(request.level)) {
    throw problem("unknown_bot", { level: request.level, levels: levels.join(", ") });
  }
  return {
    kind: request.kind,
    name: request.kind === "program" ? request.name : null,
    level: request.kind === "bot" ? request.level : null,
    program: request.kind === "program" ? request.program : null,
    team: request.team ?? defaultTeam,
    tokenHash: null,
    resigned: false,
    away: false,
    reissued: 0,
  };
}

function startIfFull(match: Match, input: Step["input"], lobby: MatchState, now: number): Step {
  if (lobby.seats.some(isFree)) return { input, state: lobby };
  const { game, header } = match;
  const random = Random.seeded(header.seed);
  const seats = lobby.seats.map(({ team, program }) => ({ team, program }));
  // Parsed again, since a lobby can outlive the release that made it.
  const { state, level } = game.setup(game.options.parse(header.options), seats, random);
  const started: MatchState = {
    ...lobby,
    status: "playing",
    play: { stateVersion: game.stateVersion, state, random: random.state },
    due: now + TIMES.tick,
    seen: game.realTime ? Object.fromEntries(seats.map((_, seat) => [seat, now])) : {},
  };
  const result = game.result(state);
  return {
    input,
    level,
    state: result ? concluded({ ...match, level, state: started }, result) : started,
  };
}
