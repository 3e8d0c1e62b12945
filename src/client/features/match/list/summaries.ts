// Fetches and stores the summaries of the profile's matches.

import type { MatchSummary } from "../../../../engine/api/types.ts";
import { LIMITS, TIMES } from "../../../../engine/limits.ts";
import { type SummaryReply, summariesOf } from "../../../base/api/matches.ts";
import { awaitsPerson } from "../../../base/games/seats.ts";
import {
  entryNames,
  readEntry,
  writeEntry,
  writeLocalEntry,
} from "../../../base/storage/entries.ts";
import { type Keys, keysFor, saveKeys } from "../../../base/storage/match-keys.ts";

export interface Listed {
  id: string;
  keys: Keys;
  /** The summary is null if the token no longer works, and undefined if the server has not answered yet. */
  summary: MatchSummary | null | undefined;
  myTurn: boolean;
  /** The match is over, and has a rematch that this profile has not joined. */
  rematchOffered: boolean;
}

/** The list keeps this many finished matches, and drops the oldest first. */
const MOST_FINISHED = 50;
/** For this long after a match has ended, the list checks for a rematch and offers it. */
const REMATCH_WINDOW = 7 * 86_400_000;

function heldIds(): string[] {
  const held = entryNames("match:").map((name) => name.slice("match:".length));
  return held.filter((id) => keysFor(id).token ?? keysFor(id).hostToken);
}

function isRecent({ over }: Keys): boolean {
  return Date.now() - (over?.at ?? Date.now()) < REMATCH_WINDOW;
}

/** Returns the last summary that was fetched for each match that is not over. */
function known(): Record<string, MatchSummary | null> {
  return readEntry("summaries") ?? {};
}

async function ask(ids: string[]): Promise<SummaryReply[]> {
  if (ids.length === 0) return [];
  const matches = ids
    .slice(0, LIMITS.summaries)
    .map((id) => ({ id, token: keysFor(id).token ?? keysFor(id).hostToken }));
  return [...(await summariesOf(matches)), ...(await ask(ids.slice(LIMITS.summaries)))];
}

/** Fetches the summaries. A match that does not answer keeps its last known summary. */
export async function refreshMatches(withFinished: boolean): Promise<void> {
  const wanted = (keys: Keys): boolean =>
    !keys.over || (withFinished && !keys.over.summary.rematch && isRecent(keys));
  const replies = await ask(heldIds().filter((id) => wanted(keysFor(id))));
  const latest = known();
  for (const reply of replies) {
    const { id } = reply;
    if (!("error" in reply)) {
      latest[id] = reply;
      const at = keysFor(id).over?.at ?? Date.now();
      if (reply.status === "over") saveKeys(id, { over: { summary: reply, at } });
    } else if (reply.error === "unknown_token") latest[id] = null;
    else if (reply.error === "unknown_match") writeEntry(`match:${id}`, null);
  }
  const running = heldIds().filter((id) => !keysFor(id).over);
  writeLocalEntry("summaries", Object.fromEntries(running.map((id) => [id, latest[id]])));
  const finished = myMatches().filter(({ keys }) => keys.over);
  for (const [index, { id, keys }] of finished.entries()) {
    if (index >= MOST_FINISHED || Date.now() - (keys.over?.at ?? 0) > TIMES.matchKept)
      writeEntry(`match:${id}`, null);
  }
}

/**
 * Returns the matches as last fetched. Those that await the player come first, by deadline, and then the
 * newest.
 */
export function myMatches(): Listed[] {
  const latest = known();
  const listed = heldIds().map((id): Listed => {
    const keys = keysFor(id);
    const summary = keys.over?.summary ?? latest[id];
    const mine = (seat: number): boolean =>
      seat === summary?.seat || keys.local?.[seat] !== undefined;
    const myTurn =
      summary?.status === "playing" &&
      summary.awaiting.some((seat) => mine(seat) && awaitsPerson(summary, seat));
    const next = keys.token && summary?.rematch;
    return {
      id,
      keys,
      summary,
      myTurn,
      rematchOffered: Boolean(next && isRecent(keys) && !keysFor(next).at),
    };
  });
  const urgency = ({ myTurn, summary }: Listed): number =>
    myTurn ? (summary?.deadline ?? 1e15) : 2e15;
  return listed.sort((a, b) => urgency(a) - urgency(b) || (b.keys.at ?? 0) - (a.keys.at ?? 0));
}
