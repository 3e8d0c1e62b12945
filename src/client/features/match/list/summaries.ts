// Fetches and stores the summaries of the profile's matches.

import type { MatchSummary } from "../../../../engine/api/types.ts";
import { LIMITS, TIMES } from "../../../../engine/limits.ts";
import { type SummaryReply, summariesOf } from "../../../base/api/summaries.ts";
import { awaitsPerson, playersOf } from "../../../base/games/seats.ts";
import { offlineSummary } from "../../../base/offline/database.ts";
import { isOffline } from "../../../base/offline/ids.ts";
import { readEntry, writeLocalEntry } from "../../../base/storage/entries.ts";
import { forgetMatch } from "../../../base/storage/forget-match.ts";
import {
  keysFor,
  type MatchKeys,
  saveKeys,
  storedMatchIds,
} from "../../../base/storage/match-keys.ts";
import { recordFinished } from "../../../base/storage/record.ts";
import { recordOutcome } from "../campaign/progress.ts";
import { recordDaily } from "../daily/streak.ts";
import { describeResult } from "../describe-result.ts";

export interface ListedMatch {
  id: string;
  keys: MatchKeys;
  /** The summary is null if the token no longer works, and undefined if the server has not answered yet. */
  summary: MatchSummary | null | undefined;
  myTurn: boolean;
  /** The match is over, and has a rematch that this profile has not joined. */
  rematchOffered: boolean;
}

/** The list keeps this many finished matches, and drops the oldest first. */
const MAX_FINISHED = 50;
/** For this long after a match has ended, the list checks for a rematch and offers it. */
const REMATCH_WINDOW = 7 * 86_400_000;

function heldMatchIds(): string[] {
  return storedMatchIds().filter(tokenFor);
}

function isRecent({ over }: MatchKeys): boolean {
  return Date.now() - (over?.at ?? Date.now()) < REMATCH_WINDOW;
}

/** Returns the last summary that was fetched for each match that is not over. */
function storedSummaries(): Record<string, MatchSummary | null> {
  return readEntry("summaries") ?? {};
}

function tokenFor(id: string): string | undefined {
  return keysFor(id).token ?? keysFor(id).hostToken;
}

/** Leaves out the matches whose token changed during the request, as it does when the profile is switched. */
async function fetchSummaries(ids: string[]): Promise<SummaryReply[]> {
  const asked = ids.map((id) => ({ id, token: tokenFor(id) }));
  const replies: SummaryReply[] = [];
  for (let from = 0; from < asked.length; from += LIMITS.summaries)
    replies.push(...(await summariesOf(asked.slice(from, from + LIMITS.summaries))));
  return replies.filter(({ id }, index) => tokenFor(id) === asked[index]?.token);
}

/** A final summary is fetched again if it is from release 0.1.0, which did not name missions, or for a rematch. */
function needsFetching(keys: MatchKeys, withFinished: boolean): boolean {
  if (!keys.over || keys.over.summary.mission === undefined) return true;
  const { rematch, mission, daily } = keys.over.summary;
  return withFinished && !rematch && !mission && !daily && !keys.club && isRecent(keys);
}

/** Fetches the summaries, and records the missions that were won. A match that does not answer keeps its last known summary. */
export async function refreshMatches(withFinished: boolean): Promise<void> {
  const wanted = heldMatchIds().filter((id) => needsFetching(keysFor(id), withFinished));
  // The offline matches are listed also if the server cannot be reached.
  storeSummaries(await Promise.all(wanted.filter(isOffline).map(readOfflineSummary)));
  storeSummaries(await fetchSummaries(wanted.filter((id) => !isOffline(id))));
}

async function readOfflineSummary(id: string): Promise<SummaryReply> {
  return (await offlineSummary(id)) ?? { id, error: "unknown_match" };
}

/** Missions, daily challenges, matches on a shared device and those that were called off are no part of a player's record. */
function addToRecord(id: string, { over, local }: MatchKeys): void {
  if (!over || local) return;
  const { game, seat, seats, result, mission, daily } = over.summary;
  if (!result || seat === null || mission || daily || result.reason === "declined") return;
  const hasPeople = seats.some(({ kind }, other) => kind === "human" && other !== seat);
  const [, outcome] = describeResult(result, playersOf(seats), seat);
  recordFinished(id, [game, hasPeople ? "people" : "bots", outcome]);
}

function storeSummaries(replies: SummaryReply[]): void {
  const latest = storedSummaries();
  for (const reply of replies) {
    const { id } = reply;
    if (!("error" in reply)) {
      latest[id] = reply;
      recordOutcome(reply);
      recordDaily(reply);
      const at = keysFor(id).over?.at ?? Date.now();
      if (reply.status === "over") saveKeys(id, { over: { summary: reply, at } });
    } else if (reply.error === "unknown_token") latest[id] = null;
    else if (reply.error === "unknown_match") forgetMatch(id);
  }
  const running = heldMatchIds().filter((id) => !keysFor(id).over);
  writeLocalEntry("summaries", Object.fromEntries(running.map((id) => [id, latest[id]])));
  const finished = myMatches().filter(({ keys }) => keys.over);
  for (const [index, { id, keys }] of finished.entries()) {
    addToRecord(id, keys);
    if (index >= MAX_FINISHED || Date.now() - (keys.over?.at ?? 0) > TIMES.matchKept)
      forgetMatch(id);
  }
}

/**
 * Returns the matches as last fetched. Those that await the player come first, by deadline, and then the
 * newest.
 */
export function myMatches(): ListedMatch[] {
  const latest = storedSummaries();
  const listed = heldMatchIds().map((id): ListedMatch => {
    const keys = keysFor(id);
    const summary = keys.over?.summary ?? latest[id];
    const isOwnSeat = (seat: number): boolean =>
      seat === summary?.seat || keys.local?.[seat] !== undefined;
    const myTurn =
      summary?.status === "playing" &&
      summary.awaiting.some((seat) => isOwnSeat(seat) && awaitsPerson(summary, seat));
    const next = keys.token && summary?.rematch;
    return {
      id,
      keys,
      summary,
      myTurn,
      rematchOffered: Boolean(next && isRecent(keys) && !keysFor(next).at),
    };
  });
  const urgency = ({ myTurn, summary }: ListedMatch): number =>
    myTurn ? (summary?.deadline ?? 1e15) : 2e15;
  return listed.sort((a, b) => urgency(a) - urgency(b) || (b.keys.at ?? 0) - (a.keys.at ?? 0));
}
