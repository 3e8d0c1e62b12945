// What a match does for a caller, whether the call came by request or by socket.

import { type Action, act } from "../../engine/match/actions.ts";
import { chargeActor, chargePupils, payerOf } from "../../engine/match/allowances.ts";
import { nextDeadline } from "../../engine/match/deadlines.ts";
import { viewerKey } from "../../engine/match/replies.ts";
import { applyTimeout } from "../../engine/match/runner/clock.ts";
import { earlierAnswer, playCommand, requireMayAct } from "../../engine/match/runner/commands.ts";
import { Precompiler } from "../../engine/match/runner/precompiler.ts";
import { playSlice } from "../../engine/match/runner/turns.ts";
import { identify, requireSeat } from "../../engine/match/seats/access.ts";
import type { Actor, Match, Step } from "../../engine/match/state.ts";
import type { CommandRequest, MatchReply, Update } from "../../engine/protocol.ts";
import { validate } from "../../engine/validate.ts";
import { logFault } from "../platform/logging.ts";
import type { Throttle } from "../platform/throttle.ts";
import type { MatchStore } from "./store.ts";
import type { Subscriber, Subscribers } from "./subscribers.ts";
import { Ticker } from "./ticker.ts";

/** An alarm this little ahead of its deadline counts as on time; setting it again would cost a row. */
const EARLY_MS = 20;
/** One alarm of a hurried match takes this many ticks, or fewer if its programs cost this much. */
const HURRIED = { ticks: 4, work: 500_000 };
/** Setting the alarm for a step of the server's, and for what follows it. */
const ALARM_ROWS = 2;

export class MatchService {
  readonly store: MatchStore;
  readonly #subscribers: Subscribers;
  readonly #throttle: Throttle;
  readonly #ticker = new Ticker();
  readonly #precompiler = new Precompiler();

  constructor(store: MatchStore, subscribers: Subscribers, throttle: Throttle) {
    this.store = store;
    this.#subscribers = subscribers;
    this.#throttle = throttle;
  }

  /** Names the caller, and counts them as present. */
  admit(tokenHash: string | null): Subscriber {
    const actor = identify(this.store.match, tokenHash);
    this.#subscribers.notice(actor);
    this.#ticker.notice(this.store, actor);
    return { ...actor, tokenHash, key: viewerKey(this.store.match, actor) };
  }

  /** Counts a request that costs work against the caller's rate. */
  charge(caller: Subscriber): void {
    this.#throttle.spend(caller.host ? "host" : caller.claimed ? payerOf(caller) : caller.key);
  }

  /** Stores a step at the cost of whoever asked for it. */
  commit(actor: Actor, step: Step): void {
    this.store.commit(chargeActor(this.store.match, actor, step, Date.now()));
  }

  act(caller: Subscriber, action: Action): void {
    const { match } = this.store;
    const step = act(match, caller, action, Date.now(), this.#subscribers.present(match));
    if (step) this.commit(caller, step);
  }

  /** The seat's version after the command: at once in a turn-based match, else with the next tick. */
  command(caller: Subscriber, request: CommandRequest): number | Promise<number> {
    const seat = requireSeat(caller);
    const { match } = this.store;
    const command = validate(match.game.commands, request.command, "invalid_command");
    const sent = { seat, id: request.id, command };
    const earlier = earlierAnswer(match, sent);
    if (earlier !== null) return earlier;
    requireMayAct(match, seat, request.basedOn, command);
    if (match.game.realTime) return this.#ticker.enqueue(sent);
    this.commit(caller, playCommand(match, sent));
    return this.store.version(caller.key);
  }

  legal({ seat, key }: Subscriber): unknown[] {
    const { game, state, level } = this.store.match;
    const reply = this.store.reply(key);
    if (
      seat === null ||
      state.status !== "playing" ||
      state.seats[seat]?.resigned ||
      state.seats[seat]?.standIn
    )
      return [];
    return game.realTime || reply.awaiting.includes(seat) ? game.legal(reply.view, level) : [];
  }

  /** What takes a client from version `after` to the present. */
  updates({ key }: Subscriber, after: number | undefined): Update[] {
    const missed =
      after === undefined ? null : this.#subscribers.since(key, after, this.store.version(key));
    return missed ?? [{ type: "full", match: this.store.reply(key) }];
  }

  async read(caller: Subscriber, after: number | undefined): Promise<MatchReply> {
    if (after === this.store.version(caller.key)) {
      await new Promise<void>((resolve) => {
        const end = this.#subscribers.hold(caller, () => end(), resolve);
      });
      // The seat may have been reissued meanwhile.
      identify(this.store.match, caller.tokenHash);
    }
    return this.store.reply(caller.key);
  }

  /** Does what the alarm was set for, if it is due. True if the match has expired. */
  runDeadline(): boolean {
    const { store } = this;
    const { task, at } = nextDeadline(store.match, store.hasReplay);
    if (at > Date.now() + EARLY_MS) return false;
    if (task === "tick") this.#tick();
    else if (task === "clock") this.#serverCommit()(applyTimeout(store.match, Date.now()));
    else if (task === "dropReplay") store.dropReplay();
    else if (task === "serverTurn")
      playSlice(store.match, this.#serverCommit(), (error) => logFault("bot", error));
    return task === "expire";
  }

  /** Follows every entry into the object. Returns when the alarm is next needed. */
  afterRequest(): number {
    const { store } = this;
    this.#ticker.sweep(store);
    this.#subscribers.wakeOnPing(store.match.state.pausedBy === "absence");
    return nextDeadline(store.match, store.hasReplay).at;
  }

  /** Stores the steps of one alarm. The first also pays for the alarm. */
  #serverCommit(): (step: Step) => Match {
    let rows = 1 + ALARM_ROWS;
    return (step) => {
      const charged = chargePupils(this.store.match, step, rows, Date.now());
      rows = 1;
      return this.store.commit(charged);
    };
  }

  #tick(): void {
    const { state } = this.store.match;
    if (!this.#precompiler.isReady(this.store.match)) return;
    let work = 0;
    for (let left = state.hurried ? HURRIED.ticks : 1; left > 0 && work < HURRIED.work; left--) {
      if (this.store.match.state.status !== "playing") return;
      work += this.#ticker.tick(this.store, this.#subscribers.heartbeats());
    }
  }
}
