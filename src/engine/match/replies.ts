// What each viewer is sent, and when its version rises.

import type { Viewer } from "../../sdk/game/contract.ts";
import { isFields, sharingWriter } from "../../sdk/game/json.ts";
import { diff, sharingDiff } from "../../sdk/game/patch.ts";
import { ALL_SEEING, eventsFor, SPECTATOR } from "../../sdk/game/viewers.ts";
import type { Delta, KnownParts, MatchReply, MatchSummary, SeatInfo } from "../api/types.ts";
import { dailyInfo } from "./daily.ts";
import { missionInfo } from "./missions.ts";
import { deadlineFor, nextSkip, withTurns } from "./runner/clock.ts";
import { withReceipt } from "./runner/commands.ts";
import { awaitedSeats } from "./runner/controllers.ts";
import { withHurryChecked } from "./runner/hurry.ts";
import { startableAt } from "./seats/lobby.ts";
import type { Actor, Match, Seat, Step } from "./state.ts";
import { viewOf } from "./views.ts";

/** All callers with the same viewer key get the same replies. It is a seat's number, or one of these two. */
export const PUBLIC = "public";
const LIVE = "live";

export type Replies = Map<string, MatchReply>;

export function viewerKeyOf({ header }: Match, actor: Actor): string {
  if (actor.seat !== null) return String(actor.seat);
  return (actor.host || actor.live) && header.settings.liveView === "host" ? LIVE : PUBLIC;
}

function viewerKeys({ header, state }: Match): string[] {
  const held = state.seats.flatMap(({ kind }, seat) => (kind === "human" ? [String(seat)] : []));
  return [...held, PUBLIC, ...(header.settings.liveView === "host" ? [LIVE] : [])];
}

/** All devices of a seat get the same replies. So while a claimed device has the seat, none sees its programs. */
export function showsPrograms({ state }: Match, seat: number): boolean {
  return !state.seats[seat]?.handedOver;
}

export function viewerOf(match: Match, viewerKey: string): Viewer {
  const { header, state } = match;
  const over = state.status === "over";
  const seat = Number(viewerKey);
  if (viewerKey !== PUBLIC && viewerKey !== LIVE)
    return { seat, omniscient: over, owner: showsPrograms(match, seat) };
  const live = viewerKey === LIVE || header.settings.liveView === "spectators";
  return over || live ? ALL_SEEING : SPECTATOR;
}

const seatInfos = new WeakMap<Seat[], SeatInfo[]>();

/** All replies share one list, so comparing the replies of 52 viewers can skip it. */
function seatInfo(seats: Seat[]): SeatInfo[] {
  const infos =
    seatInfos.get(seats) ??
    seats.map((seat) => ({
      kind: seat.kind,
      name: seat.name,
      level: seat.difficulty,
      standIn: seat.standIn,
      team: seat.team,
      faction: seat.faction,
      programmed: seat.program !== null,
      resigned: seat.resigned,
      away: seat.away,
      reissued: seat.reissued,
      handedOver: seat.handedOver,
      missed: seat.missed,
      namesake: seat.namesake,
      botLike: seat.botLike,
      reservedFor: seat.reservedFor,
    }));
  seatInfos.set(seats, infos);
  return infos;
}

export function replyFor(
  match: Match,
  viewerKey: string,
  viewer = viewerOf(match, viewerKey),
  last?: MatchReply,
): MatchReply {
  const { header, level, state } = match;
  const { play } = state;
  const isOwnSeat = viewerKey === String(viewer.seat);
  return {
    id: header.id,
    game: header.game,
    version: state.versions[viewerKey]?.version ?? 0,
    status: state.status,
    pausedBy: state.pausedBy,
    seat: viewer.seat,
    seats: seatInfo(state.seats),
    awaiting: awaitedSeats(match),
    tick: state.tick,
    view: viewOf(match, viewer, last?.view ?? undefined),
    level: play ? level : null,
    result: state.result,
    mission: missionInfo(match),
    daily: dailyInfo(match),
    options: header.options,
    settings: header.settings,
    canUndo: isOwnSeat && viewerKey in state.undo,
    rematch: state.rematch,
    deadline: deadlineFor(match, viewer.seat),
    ...nextSkip(match, viewer.seat),
    startableAt: startableAt(match),
    pauseAsked: state.pauseAsked,
    claims: state.claims.map(({ seat, number, name }) => ({ seat, number, name })),
    chat: state.chat && (isOwnSeat ? state.chat : {}),
  };
}

/** Leaves out the large parts of a reply that only a migration changes, if the client already has them. */
export function withoutKnown(reply: MatchReply, have: KnownParts): MatchReply {
  return have
    ? { ...reply, ...Object.fromEntries(have.split(",").map((field) => [field, null])) }
    : reply;
}

export function summaryFor(match: Match, { seat, host, claimed = false }: Actor): MatchSummary {
  const { header, state } = match;
  const { status, result, rematch } = state;
  const seats = seatInfo(state.seats);
  return {
    id: header.id,
    game: header.game,
    status,
    seat,
    host,
    claimed,
    seats,
    awaiting: awaitedSeats(match),
    deadline: deadlineFor(match, seat),
    result,
    mission: missionInfo(match),
    daily: dailyInfo(match),
    rematch,
  };
}

export function allReplies(match: Match, last?: Replies): Replies {
  return new Map(
    viewerKeys(match).map((viewerKey) => [
      viewerKey,
      replyFor(match, viewerKey, viewerOf(match, viewerKey), last?.get(viewerKey)),
    ]),
  );
}

/**
 * Writes one step's deltas as JSON. After a tick, viewers share large parts of `patch.view`, three levels down.
 * A single command changes too little for sharing to pay.
 */
export function deltaWriter({ game }: Match): (delta: Delta) => string {
  return game.realTime ? sharingWriter(3) : JSON.stringify;
}

/** For a view that has changed: whether that makes the commands that were based on the old one stale. */
function hasBasisChanged(...sides: [Match, MatchReply | undefined][]): boolean {
  const [before, after] = sides.map(([{ game, state }, reply]) => {
    if (!game.basis || !reply?.view || !state.play) return null;
    const basis = game.basis(reply.view, reply.seat, state.play.state);
    return basis === reply.view ? null : [basis];
  });
  return !before || diff(before, after) !== undefined;
}

export interface Published {
  match: Match;
  replies: Replies;
  /** There is a delta only for the viewers who can tell that something happened. */
  deltas: Map<string, Delta>;
}

/** Completes a step with its clock, versions and receipts. `before` holds the replies from before the step. */
export function publish(start: Match, before: Replies, step: Step, now: number): Published {
  const level = step.level ?? start.level;
  const after: Match = { ...start, level, state: step.state };
  after.state = withTurns(after, step, now);
  after.state = withHurryChecked(after);
  const versions = { ...step.state.versions };
  const replies = allReplies(after, before);
  const sharedDiff = sharingDiff();
  const deltas = new Map<string, Delta>();

  for (const [viewerKey, reply] of replies) {
    const patch = sharedDiff(before.get(viewerKey), reply);
    const viewer = viewerOf(after, viewerKey);
    const events = eventsFor(after.game, step.events ?? [], viewer, step.state.play?.state);
    if (patch === undefined && events.length === 0) continue;
    const version = ++reply.version;
    const changes = isFields(patch) ? patch : {};
    const outdates =
      "view" in changes && hasBasisChanged([start, before.get(viewerKey)], [after, reply]);
    const staleBelow = outdates ? version : (versions[viewerKey]?.staleBelow ?? version);
    versions[viewerKey] = { ...versions[viewerKey], version, staleBelow };
    deltas.set(viewerKey, { type: "delta", version, patch: { ...changes, version }, events });
  }

  const state = (step.accepted ?? []).reduce(withReceipt, {
    ...after.state,
    versions,
    activeAt: now,
  });
  return { match: { ...after, state }, replies, deltas };
}
