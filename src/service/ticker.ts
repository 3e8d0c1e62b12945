// Runs the ticks of a real-time match, and holds the commands that wait for the next one.
import { LIMITS } from "../engine/limits.ts";
import { affordableAt, chargePupils } from "../engine/match/allowances.ts";
import { requireMayAct } from "../engine/match/runner/commands.ts";
import { endEarly } from "../engine/match/runner/endings.ts";
import { pause, resume } from "../engine/match/runner/pauses.ts";
import { runTick, type TickOutcome } from "../engine/match/runner/ticks.ts";
import { endsWait, isAbandoned, withPresence } from "../engine/match/seats/presence.ts";
import type { Actor, Match, SentCommand } from "../engine/match/state.ts";
import { problem } from "../engine/problems.ts";
import { canonical } from "../sdk/game/json.ts";
import type { MatchStore } from "./store.ts";
import type { FaultLogger, Viewers } from "./viewers.ts";

/** A tick writes one row itself, and setting its alarm writes another. */
const ROWS_PER_TICK = 2;
/** A command that is longer than this holds a program, which the tick has to compile. */
const LARGE_COMMAND = 2048;

interface Queued {
  /** A command that is repeated before its tick has several. */
  senders: { resolve(version: number): void; reject(error: unknown): void }[];
  sent: SentCommand;
  /** The command's length if it is large, and otherwise 0. */
  largeLength: number;
}

export class Ticker {
  readonly #store: MatchStore;
  readonly #viewers: Viewers;
  readonly #logFault: FaultLogger;
  /** These are neither stored nor acknowledged yet, so after an eviction their senders repeat them. */
  #queue: Queued[] = [];

  constructor(store: MatchStore, viewers: Viewers, logFault: FaultLogger) {
    this.#logFault = logFault;
    this.#store = store;
    this.#viewers = viewers;
  }

  /** A seat or the host that arrives resumes a match that was waiting for people. */
  resumeFor(actor: Actor): void {
    const { match } = this.#store;
    if (!endsWait(match, actor, this.#viewers.presenceIn(match))) return;
    this.#store.commit(resume(this.#matchWithPresence(), Date.now()));
  }

  /** Resolves with the seat's version once the tick that holds the command has been written. */
  enqueue(sent: SentCommand): Promise<number> {
    const own = this.#queue.filter((queued) => queued.sent.seat === sent.seat);
    const repeated = own.find((queued) => queued.sent.id === sent.id);
    if (repeated && canonical(repeated.sent.command) !== canonical(sent.command))
      throw problem("id_reused");
    if (repeated)
      return new Promise((resolve, reject) => repeated.senders.push({ resolve, reject }));
    // With more commands, a tick would overwrite the receipts of its first ones, and a repeat would run again.
    if (own.length >= LIMITS.receiptsPerSeat)
      throw problem("tick_full", { limit: LIMITS.receiptsPerSeat });
    const { length } = JSON.stringify(sent.command);
    const largeLength = length > LARGE_COMMAND ? length : 0;
    if (
      this.#queue.reduce((sum, other) => sum + other.largeLength, largeLength) >
      LIMITS.largeCommandsPerTick
    )
      throw problem("tick_heavy", { kilobytes: LIMITS.largeCommandsPerTick / 1024 });
    return new Promise((resolve, reject) => {
      this.#queue.push({ sent, largeLength, senders: [{ resolve, reject }] });
    });
  }

  /** Refuses the queued commands that no tick will take, as after a pause, the end or a resignation. */
  refuseStranded(): void {
    this.#queue = this.#queue.filter(({ sent, senders }) => {
      try {
        requireMayAct(this.#store.match, sent.seat, undefined);
        return true;
      } catch (error) {
        for (const { reject } of senders) reject(error);
        return false;
      }
    });
  }

  /** Returns what the tick's programs cost, in calculations. */
  tick(): number {
    const store = this.#store;
    const now = Date.now();
    const match = this.#matchWithPresence();
    if (isAbandoned(match, now)) {
      store.commit(pause(match, "absence"));
      return 0;
    }
    // A bot's turn can wait for an allowance to refill, but a tick cannot.
    if (affordableAt(match) > now) {
      store.commit(endEarly(match));
      return 0;
    }

    let outcome: TickOutcome;
    try {
      const commands = this.#queue.map(({ sent }) => sent);
      outcome = runTick(match, commands, now, (error) => this.#logFault("tick", error));
    } catch (error) {
      // Rules are deterministic, so trying again each second would only fail again.
      this.#logFault("tick", error);
      store.commit(pause(match, "fault"));
      return 0;
    }

    const queue = this.#queue
      .splice(0)
      .flatMap(({ sent, senders }) => senders.map((sender) => ({ sent, ...sender })));
    try {
      store.commit(chargePupils(match, outcome.step, ROWS_PER_TICK, now));
    } catch (error) {
      for (const { reject } of queue) reject(error);
      throw error;
    }
    for (const { sent, resolve, reject } of queue) {
      const refused = outcome.refused.get(sent);
      if (refused) reject(refused);
      else resolve(store.version(String(sent.seat)));
    }
    return outcome.work;
  }

  #matchWithPresence(): Match {
    const { match } = this.#store;
    return { ...match, state: withPresence(match, this.#viewers.lastSeen(match), Date.now()) };
  }
}
