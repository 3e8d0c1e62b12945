// A match's history, as one viewer may see it. While the match runs, pages are cut and named by the viewer's
// own versions, because row numbers would give away how many moves were made in the fog.

import type { ParsedQuery } from "../engine/api/index.ts";
import type { MatchReply, ReplayPage } from "../engine/api/types.ts";
import { TIMES } from "../engine/limits.ts";
import { requireDayOver } from "../engine/match/daily.ts";
import {
  migrateGamePart,
  migrateMatchState,
  mostMigrationSteps,
} from "../engine/match/migrations.ts";
import { replyFor, showsPrograms, viewerOf, withoutKnown } from "../engine/match/replies.ts";
import { versionBeforeLastCommand } from "../engine/match/runner/commands.ts";
import { seatAt } from "../engine/match/seats/access.ts";
import type { Match, MatchState } from "../engine/match/state.ts";
import { problem } from "../engine/problems.ts";
import type { Viewer } from "../sdk/game/contract.ts";
import { at } from "../sdk/game/json.ts";
import { diff } from "../sdk/game/patch.ts";
import { eventsFor } from "../sdk/game/viewers.ts";
import type { MatchLog, ReadRow } from "./log.ts";
import type { MatchStore } from "./store.ts";
import type { Caller } from "./viewers.ts";

/** A page ends at this many frames, or sooner once it has read this many characters of the log. */
const PAGE = { frames: 100, read: 2_000_000 };

export function replayPage(
  store: MatchStore,
  log: MatchLog,
  caller: Caller,
  query: ParsedQuery<"GET /api/matches/{id}/replay">,
): ReplayPage {
  const { match } = store;
  const { game } = match;
  if (!store.hasReplay)
    throw problem("replay_expired", { days: TIMES.realTimeReplayKept / 86_400_000 });
  const over = match.state.status === "over";
  // While a daily challenge runs, its player may still catch up on the moves that they missed.
  const isWhole = query.after === undefined && !query.sinceTurn && !query.page;
  if (over || isWhole || caller.seat === null) requireDayOver(match, Date.now());
  const byRow = query.page
    ? query.page.startsWith("r")
    : query.after === undefined && !query.sinceTurn && over;
  if ((byRow || query.seat !== undefined) && !over) throw problem("not_over");
  const earliest =
    query.sinceTurn && caller.seat !== null ? versionBeforeLastCommand(match, caller.seat) : 0;
  const start = query.page ? Number(query.page.slice(1)) : Math.max(earliest, query.after ?? 0);
  const versionIn = (state: MatchState): number => state.versions[caller.viewerKey]?.version ?? 0;
  const fixedViewer = byRow ? chosenViewer(store, caller, query.seat) : null;
  // Programs are also hidden in the history for as long as the seat is handed over.
  const { owner } = fixedViewer ?? viewerOf(match, caller.viewerKey);

  const page = {
    first: withoutKnown(store.reply(caller.viewerKey), query.have),
    frames: [] as ReplayPage["frames"],
    next: null,
  };
  let previous: { reply: MatchReply; seq: number } | null = null;
  const rows = byRow ? log.rows(start) : rowsFromVersion(store, log, versionIn, start);
  for (const { seq, entry, state: stored, format, read } of rows) {
    if (!byRow && versionIn(stored) === previous?.reply.version) continue;
    const then = {
      ...match,
      state: withLatestNames(match, migrateMatchState(game, stored, format)),
    };
    const viewer = { ...(fixedViewer ?? viewerOf(then, caller.viewerKey)), owner };
    const reply = replyFor(then, caller.viewerKey, viewer);
    // A replay of the whole match leaves out the caller's own version and undo, which apply only to live play.
    if (byRow) Object.assign(reply, { version: 0, canUndo: false });
    if (!previous) page.first = withoutKnown(reply, query.have);
    else {
      const version = stored.play?.stateVersion ?? game.stateVersion;
      const happened = entry.events.map((event) => migrateGamePart(game, "event", event, version));
      const events = eventsFor(game, happened, viewer, then.state.play?.state);
      const patch = diff(previous.reply, reply);
      if (patch === undefined && events.length === 0) continue;
      page.frames.push({ patch: patch ?? {}, events, ...(byRow && { step: seq }) });
      const isFull = page.frames.length >= PAGE.frames || read > PAGE.read;
      const hasMore = byRow ? seq < store.seq : reply.version < versionIn(match.state);
      if (isFull && hasMore) return { ...page, next: byRow ? `r${seq}` : `v${reply.version}` };
    }
    previous = { reply, seq };
  }
  return page;
}

/** A nickname that the teacher changed or removed is replaced in the history too. */
function withLatestNames({ header, state }: Match, then: MatchState): MatchState {
  if (!header.classroom) return then;
  const seats = then.seats.map((seat, index) => ({ ...seat, name: at(state.seats, index).name }));
  return { ...then, seats };
}

function chosenViewer(store: MatchStore, caller: Caller, seat: number | undefined): Viewer {
  if (seat === undefined) return viewerOf(store.match, caller.viewerKey);
  seatAt(store.match, seat);
  return {
    seat,
    omniscient: false,
    owner: seat === caller.seat && showsPrograms(store.match, seat),
  };
}

/** Yields the rows from the one with that version. A migration makes a version without a row, which starts one earlier. */
function* rowsFromVersion(
  store: MatchStore,
  log: MatchLog,
  versionIn: (state: MatchState) => number,
  version: number,
): Generator<ReadRow> {
  let earlier: ReadRow | null = null;
  for (const row of log.rows(rowBefore(store, log, versionIn, version))) {
    if (versionIn(row.state) < version) {
      earlier = row;
      continue;
    }
    if (earlier && versionIn(row.state) > version) yield earlier;
    earlier = null;
    yield row;
  }
}

/** Finds the last keyframe from before the viewer reached `version`. */
function rowBefore(
  store: MatchStore,
  log: MatchLog,
  versionIn: (state: MatchState) => number,
  version: number,
): number {
  const seqs = log.keyframeSeqs;
  // Migrations aside, a row raises a version by one at most. That rules out most keyframes without reading them.
  const migrations = mostMigrationSteps(store.match.game);
  const lastBefore = (row: number): number =>
    Math.max(0, seqs.filter((seq) => seq < row).length - 1);
  let low = lastBefore(version - 1 - migrations);
  let high = lastBefore(store.seq - (versionIn(store.match.state) - version) + migrations);
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const state = log.keyframe(at(seqs, middle));
    if (state && versionIn(state) < version) low = middle;
    else high = middle - 1;
  }
  return at(seqs, Math.min(low, high));
}
