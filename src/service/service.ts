// What a match does for a caller, whether the call came by request or by socket, and when its alarm fires.
import type { CommandRequest, KnownParts, MatchReply, MatchUpdate } from "../engine/api/types.ts";
import { act, type MatchAction } from "../engine/match/actions.ts";
import { chargeActor, chargePupils, payerOf } from "../engine/match/allowances.ts";
import { requireMayWatch } from "../engine/match/daily.ts";
import { type Deadline, nextDeadline } from "../engine/match/deadlines.ts";
import { viewerKeyOf, withoutKnown } from "../engine/match/replies.ts";
import { earlierAnswer, playCommand, requireMayAct } from "../engine/match/runner/commands.ts";
import { Precompiler } from "../engine/match/runner/precompiler.ts";
import { runClock } from "../engine/match/runner/timeouts.ts";
import { type Commit, playSlice } from "../engine/match/runner/turns.ts";
import { identify, requireSeat } from "../engine/match/seats/access.ts";
import type { Actor, Step } from "../engine/match/state.ts";
import { validate } from "../engine/validate.ts";
import type { MatchStore } from "./store.ts";
import { Ticker } from "./ticker.ts";
import type { Caller, FaultLogger, Viewers } from "./viewers.ts";

/** An alarm that fires this little before its deadline counts as on time. Setting it again would cost a row. */
const EARLY_MS = 20;
/** One alarm of a hurried match plays this many ticks, or fewer once its programs have cost this much. */
const HURRIED = { ticks: 4, work: 500_000 };
/** The alarm is set twice for a step that the server plays: once for that step, and once for the next deadline. */
const ALARM_ROWS = 2;

/** What a client says that it already has. */
export interface Known {
  after?: number;
  have?: KnownParts;
}

interface Throttle {
  /** Throws if the key is over its rate limit. */
  spend(key: string): void;
}

export class MatchService {
  readonly store: MatchStore;
  readonly #viewers: Viewers;
  readonly #throttle: Throttle;
  readonly #logFault: FaultLogger;
  readonly #ticker: Ticker;
  readonly #precompiler = new Precompiler();

  constructor(store: MatchStore, viewers: Viewers, throttle: Throttle, logFault: FaultLogger) {
    this.#logFault = logFault;
    this.store = store;
    this.#viewers = viewers;
    this.#throttle = throttle;
    this.#ticker = new Ticker(store, viewers, logFault);
  }

  /** Finds out who the caller is, and counts them as present. */
  admit(tokenHash: string | null): Caller {
    const actor = identify(this.store.match, tokenHash);
    this.#viewers.noteRequest(tokenHash);
    this.#ticker.resumeFor(actor);
    return {
      ...actor,
      tokenHash,
      holder: tokenHash && payerOf(actor),
      viewerKey: viewerKeyOf(this.store.match, actor),
    };
  }

  /** Counts a request against the caller's rate limit. */
  throttle(caller: Caller): void {
    this.#throttle.spend(
      caller.host ? "host" : caller.claimed ? payerOf(caller) : caller.viewerKey,
    );
  }

  /** Stores a step, and charges it to whoever asked for it. */
  commit(actor: Actor, step: Step): void {
    this.store.commit(chargeActor(this.store.match, actor, step, Date.now()));
  }

  act(caller: Caller, action: MatchAction): void {
    const { match } = this.store;
    const step = act(match, caller, action, Date.now(), this.#viewers.presenceIn(match));
    if (step) this.commit(caller, step);
  }

  /** Returns the seat's version after the command. In real time, that waits for the next tick. */
  command(caller: Caller, request: CommandRequest): number | Promise<number> {
    const seat = requireSeat(caller);
    const { match } = this.store;
    const command = validate(match.game.commands, request.command, "invalid_command");
    const sent = { seat, id: request.id, command };
    const earlier = earlierAnswer(match, sent);
    if (earlier !== null) return earlier;
    requireMayAct(match, seat, request.basedOn, command);
    if (match.game.realTime) return this.#ticker.enqueue(sent);
    this.commit(caller, playCommand(match, sent));
    return this.store.version(caller.viewerKey);
  }

  legal({ seat, viewerKey }: Caller): unknown[] {
    const { game, state, level } = this.store.match;
    const held = state.seats[seat ?? -1];
    if (seat === null || state.status !== "playing" || held?.resigned || held?.standIn) return [];
    const { awaiting, view } = this.store.reply(viewerKey);
    return game.realTime || awaiting.includes(seat) ? game.legal(view, level) : [];
  }

  /** The updates that take a client from version `after` to the current one. */
  updates(caller: Caller, known: Known): MatchUpdate[] {
    const { viewerKey } = caller;
    const { after } = known;
    requireMayWatch(this.store.match, caller, Date.now());
    const missed =
      after === undefined
        ? null
        : this.#viewers.recent.since(viewerKey, after, this.store.version(viewerKey));
    return missed ?? [{ type: "full", match: this.read(caller, known) }];
  }

  /** What a client has from before a migration may be out of date, so it is sent again. */
  read(caller: Caller, { after = Infinity, have }: Known): MatchReply {
    requireMayWatch(this.store.match, caller, Date.now());
    const { viewerKey } = caller;
    const { migratedAt = 0 } = this.store.match.state.versions[viewerKey] ?? {};
    return withoutKnown(this.store.reply(viewerKey), after < migratedAt ? undefined : have);
  }

  /** Does what the alarm was set for, if that is due. Returns the task, because expiry and delivery are left to the caller. */
  runDeadline(): Deadline["task"] | null {
    const { store } = this;
    const { task, at } = nextDeadline(store.match, store.hasReplay);
    if (at > Date.now() + EARLY_MS) return null;
    if (task === "tick") this.#tick();
    else if (task === "clock") this.#serverCommit()(runClock(store.match, Date.now()));
    else if (task === "dropReplay") store.dropReplay();
    else if (task === "serverTurn")
      playSlice(store.match, this.#serverCommit(), (error) => this.#logFault("bot", error));
    return task;
  }

  /** Call this after every request and alarm. It returns what the alarm is next needed for. */
  afterRequest(): Deadline {
    const { store } = this;
    this.#ticker.refuseStranded();
    return nextDeadline(store.match, store.hasReplay);
  }

  /** Returns a function that stores the steps of one alarm. The first step also pays for the alarm. */
  #serverCommit(): Commit {
    let rows = 1 + ALARM_ROWS;
    return (step) => {
      const charged = chargePupils(this.store.match, step, rows, Date.now());
      rows = 1;
      return this.store.commit(charged);
    };
  }

  #tick(): void {
    if (!this.#precompiler.isReady(this.store.match)) return;
    let work = 0;
    for (
      let left = this.store.match.state.hurried ? HURRIED.ticks : 1;
      left > 0 && work < HURRIED.work;
      left--
    ) {
      if (this.store.match.state.status !== "playing") return;
      work += this.#ticker.tick();
    }
  }
}

/** Runs `work` on the loaded match, and afterwards sets the alarm. */
export type Enter = <T>(work: (service: MatchService) => T) => T;
