import type { Game, Rejection } from "../sdk/game/contract.ts";
import { fill, format, type Params, type ParamsOf, type PlainKey } from "../sdk/game/text.ts";
import type { ErrorBody } from "./api/types.ts";
import { CLASS_PROBLEMS } from "./classroom/problems.ts";
import { CLUB_PROBLEMS } from "./club/problems.ts";
import { messagesOf } from "./messages.ts";

/** Every error that Matchstick itself gives, with its HTTP status and its English sentence. */
export const PROBLEMS = {
  ...CLASS_PROBLEMS,
  ...CLUB_PROBLEMS,
  malformed_json: [400, "The request is not valid JSON."],
  invalid_request: [400, "The request is not valid. {detail}"],
  unknown_game: [400, "There is no game called {game}. The games are: {games}."],
  unknown_mission: [400, "This game has no mission called {mission}."],
  invalid_options: [400, "The options are not valid. {detail}"],
  invalid_command: [400, "That is not a command of this game. {detail}"],
  seat_count: [400, "This game takes {min} to {max} seats."],
  unknown_faction: [400, "This game has no faction called {faction}."],
  unknown_bot: [400, "There is no bot level called {level}. The levels are: {levels}."],
  no_clock: [400, "A real-time game has no turn clock."],
  no_teams: [400, "This game has no teams."],
  one_team: [400, "A match needs at least two teams."],
  no_programs: [400, "This game has no script language. Use Python or JavaScript."],
  no_wire: [400, "This game has no protocol of its own. Use the JSON socket."],
  old_protocol: [400, "This page is out of date. Reload it."],
  token_required: [401, "Join the match first: this needs a seat's token."],
  unknown_token: [
    401,
    "This device no longer holds a seat in this match. Recover your seat with your code, by asking another player, or with a new link from the host.",
  ],
  profile_required: [401, "This needs a profile's token."],
  host_key_required: [401, "This site needs its host key for that."],
  no_host_key: [403, "This site has no host key, so it shows its status to nobody."],
  seat_required: [403, "Only a seated player can do that."],
  host_required: [403, "Only the host can do that."],
  unknown_code: [403, "No seat in this match has that recovery code."],
  claims_off: [403, "Seats in this match cannot be claimed. Ask its host."],
  owner_required: [403, "Only a device that the seat had before it was handed over can do that."],
  daily_closed: [
    403,
    "Matches of today's challenge can be watched once the day has ended, at 00:00 UTC.",
  ],
  no_daily: [404, "This site has no daily challenge."],
  unknown_claim: [404, "That request has been answered or replaced."],
  not_found: [404, "There is nothing at this address."],
  unknown_match: [404, "There is no such match. The link may be incomplete, or the match expired."],
  unknown_seat: [404, "This match has no seat {seat}."],
  match_full: [409, "Every seat is taken. You can still watch."],
  class_match: [409, "In a class, the teacher starts the next match."],
  seat_taken: [409, "Someone else has taken your seat in the rematch."],
  owner_present: [409, "That seat's player is here, so only they can let another device in."],
  host_present: [409, "The host is here, so it is for them to start the match."],
  not_started: [409, "The match has not started yet."],
  already_started: [409, "The match has already started."],
  match_over: [409, "The match is over."],
  not_over: [409, "That has to wait until the match is over."],
  paused: [409, "The match is paused."],
  not_overdue: [
    409,
    "A turn can be skipped once its clock has run out, or after 7 days without one.",
  ],
  chat_off: [409, "The host has turned chat off."],
  not_your_turn: [409, "It is not your turn."],
  stand_in_plays: [409, "A bot is playing for you. Take your seat back first."],
  mission_match: [409, "In a mission, you cannot hand your seat to a bot."],
  daily_match: [409, "In the daily challenge you have one try, and play it yourself."],
  no_stand_in: [409, "In a class, you cannot hand your seat to a bot."],
  resigned: [409, "You have resigned from this match."],
  seat_not_held: [409, "Nobody holds that seat."],
  stale: [409, "The match has moved on since you last saw it. Look again, then retry."],
  id_reused: [409, "That command id was already used for a different command."],
  nothing_to_undo: [409, "Nothing can be undone: something was revealed, rolled or passed on."],
  needs_players: [
    409,
    "Only a real-time match of programs and bots alone can be run to its end at once.",
  ],
  replay_expired: [410, "The replay of a real-time match is kept for {days} days."],
  profile_deleted: [410, "This profile was deleted."],
  body_too_large: [413, "The request is over the limit of {kilobytes} KB."],
  message_too_large: [413, "The message is over the limit of {kilobytes} KB."],
  program_too_large: [413, "The program is over the limit of {kilobytes} KB."],
  profile_full: [413, "The profile is over the limit of {kilobytes} KB. Delete some programs."],
  socket_expected: [426, "This address takes a WebSocket."],
  too_fast: [429, "Too many requests: the limit is a burst of {burst}, then {rate} a second."],
  too_many_guesses: [429, "Too many tries. Wait a few seconds, then try again."],
  tick_full: [429, "A seat can give at most {limit} commands in one tick."],
  tick_heavy: [
    429,
    "One tick takes at most {kilobytes} KB of programs. Send it again in a second.",
  ],
  too_many_sockets: [429, "This match has reached its limit of {limit} connections."],
  too_many_creations: [429, "Too much was created from this network. Try again in a minute."],
  internal: [500, "Something went wrong on the server. Nothing was changed."],
  offline_elsewhere: [404, "This match is stored only on the device where it was started."],
  offline_failed: [
    507,
    "This device could not load or store the match. Check its free space, and go online once.",
  ],
  unavailable: [503, "The server could not store that. Nothing was lost; try again shortly."],
  storage_full: [503, "This site's storage is full. Nothing was lost; tell whoever runs the site."],
  spending_cap: [503, "This site has reached its spending cap. Tell whoever runs the site."],
  quota_exceeded: [503, "This site has used its free daily quota. Play resumes at 00:00 UTC."],
} as const satisfies Record<string, readonly [number, string]>;

export type ProblemCode = keyof typeof PROBLEMS;
type Sentences = { [Code in ProblemCode]: (typeof PROBLEMS)[Code][1] };
/** The codes whose sentences need no parameters. */
export type PlainProblemCode = PlainKey<Sentences>;

const REFUSED_BY_RULES = 422;

/** A refusal that reaches the caller as `{error: {code, message}}`. */
export class Problem extends Error {
  readonly status: number;
  readonly code: string;
  readonly params: Params | undefined;

  constructor(status: number, error: ErrorBody) {
    super(error.message);
    this.status = status;
    this.code = error.code;
    this.params = error.params;
  }

  get body(): ErrorBody {
    return { code: this.code, message: this.message, params: this.params };
  }
}

/** Makes an error of `PROBLEMS`. Leaving out a parameter of its sentence is a type error. */
export function problem(code: PlainProblemCode): Problem;
export function problem<Code extends ProblemCode>(
  code: Code,
  params: ParamsOf<Sentences, Code>,
): Problem;
export function problem(code: ProblemCode, params?: Params): Problem {
  const [status, sentence] = PROBLEMS[code];
  return new Problem(status, { code, message: fill(sentence, params), params });
}

export function ruleProblem(game: Game, { refused: code, params }: Rejection): Problem {
  const message = format(messagesOf(game), `refusal.${code}`, params) ?? code;
  return new Problem(REFUSED_BY_RULES, { code, message, params });
}
