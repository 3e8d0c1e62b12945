// How the profile's matches stand.
import { LIMITS, TIMES } from "../../engine/limits.ts";
import type { MatchSummary } from "../../engine/protocol.ts";
import { api } from "../api.ts";
import { type Keys, keysFor, saveKeys } from "../keys.ts";
import { recallNames, remember } from "../stored.ts";

export interface Listed {
  id: string;
  keys: Keys;
  /** Null where its token no longer works. */
  summary: MatchSummary | null;
  myTurn: boolean;
}

type Reply = MatchSummary | { id: string; error: string };

/** Beyond these, finished matches leave the list, the oldest first. */
const MOST_FINISHED = 50;

async function ask(ids: string[]): Promise<Reply[]> {
  if (ids.length === 0) return [];
  const matches = ids
    .slice(0, LIMITS.summaries)
    .map((id) => ({ id, token: keysFor(id).token ?? keysFor(id).hostToken }));
  const reply = await api<{ matches: Reply[] }>("/api/summaries", { body: { matches } });
  return [...reply.matches, ...(await ask(ids.slice(LIMITS.summaries)))];
}

/** "Your turn" first, the most urgent on top; then the newest. A finished match is asked only once. */
export async function myMatches(): Promise<Listed[]> {
  const held = recallNames("match:").map((name) => name.slice("match:".length));
  const ids = held.filter((id) => keysFor(id).token ?? keysFor(id).hostToken);
  const replies = new Map(
    (await ask(ids.filter((id) => !keysFor(id).over))).map((reply) => [reply.id, reply]),
  );
  const listed: Listed[] = [];
  for (const id of ids) {
    const keys = keysFor(id);
    const reply = replies.get(id) ?? keys.over?.summary;
    const expired = keys.over !== undefined && Date.now() - keys.over.at > TIMES.matchKept;
    if (!reply || expired || ("error" in reply && reply.error === "unknown_match")) {
      remember(`match:${id}`, null);
      continue;
    }
    const summary = "error" in reply ? null : reply;
    if (summary?.status === "over" && !keys.over)
      saveKeys(id, { over: { summary, at: Date.now() } });
    const mine = (seat: number): boolean =>
      seat === summary?.seat || keys.local?.[seat] !== undefined;
    listed.push({
      id,
      keys,
      summary,
      myTurn: summary?.status === "playing" && summary.awaiting.some(mine),
    });
  }
  const urgency = ({ myTurn, summary }: Listed): number =>
    myTurn ? (summary?.deadline ?? 1e15) : 2e15;
  listed.sort((a, b) => urgency(a) - urgency(b) || (b.keys.at ?? 0) - (a.keys.at ?? 0));
  const dropped = listed.filter(({ summary }) => summary?.status === "over").slice(MOST_FINISHED);
  for (const { id } of dropped) remember(`match:${id}`, null);
  return listed.filter((one) => !dropped.includes(one));
}
