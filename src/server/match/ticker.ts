// The real-time side of a match: who is there, and the orders that wait for the next tick.

import { LIMITS } from "../../engine/limits.ts";
import { affordableAt, chargePupils } from "../../engine/match/allowances.ts";
import { endEarly } from "../../engine/match/controls.ts";
import { requireMayAct } from "../../engine/match/runner/commands.ts";
import { pause, resume } from "../../engine/match/runner/pauses.ts";
import { runTick, type TickOutcome } from "../../engine/match/runner/ticks.ts";
import { isDeserted, presenceKey, withPresence } from "../../engine/match/seats/presence.ts";
import type { Actor, SentCommand } from "../../engine/match/state.ts";
import { problem } from "../../engine/problems.ts";
import { canonical } from "../../sdk/game/json.ts";
import { logFault } from "../platform/logging.ts";
import type { MatchStore } from "./store.ts";

/** Its own, and that of the alarm. */
const ROWS_PER_TICK = 2;

/** A longer command holds a program, which the tick has to compile. */
const LARGE_COMMAND = 2048;

interface Waiting {
  order: SentCommand;
  /** Its length if it is large, else 0. */
  large: number;
  answer: Promise<number>;
  resolve(version: number): void;
  reject(error: unknown): void;
}

export class Ticker {
  /** Not durable and not yet acknowledged: after an eviction their senders repeat them. */
  #waiting: Waiting[] = [];
  readonly #sightings: Record<string, number> = {};

  /** Notes that a seat or the host is there, which resumes a match that paused for want of them. */
  notice(store: MatchStore, actor: Actor): void {
    const key = presenceKey(actor);
    const { match } = store;
    if (key === null || !match.game.realTime) return;
    const now = Date.now();
    this.#sightings[key] = now;
    if (match.state.pausedBy !== "absence") return;
    store.commit(resume({ ...match, state: withPresence(match, this.#sightings, now) }, now));
  }

  /** Resolves with the seat's version once the tick that holds the order is written. */
  enqueue(order: SentCommand): Promise<number> {
    const own = this.#waiting.filter((waiting) => waiting.order.seat === order.seat);
    const twin = own.find((waiting) => waiting.order.id === order.id);
    if (twin && canonical(twin.order.command) !== canonical(order.command))
      throw problem("id_reused");
    if (twin) return twin.answer;
    // More would push a receipt out before its own acknowledgement could be lost and asked for again.
    if (own.length >= LIMITS.receiptsPerSeat)
      throw problem("tick_full", { limit: LIMITS.receiptsPerSeat });
    const { length } = JSON.stringify(order.command);
    const large = length > LARGE_COMMAND ? length : 0;
    if (
      this.#waiting.reduce((sum, other) => sum + other.large, large) > LIMITS.largeCommandsPerTick
    )
      throw problem("tick_heavy", { kilobytes: LIMITS.largeCommandsPerTick / 1024 });
    const waiting = { order, large } as Waiting;
    waiting.answer = new Promise((resolve, reject) => Object.assign(waiting, { resolve, reject }));
    this.#waiting.push(waiting);
    return waiting.answer;
  }

  /** Refuses the orders that no tick will take any more, after a pause, an end or a resignation. */
  sweep(store: MatchStore): void {
    this.#waiting = this.#waiting.filter(({ order, reject }) => {
      try {
        requireMayAct(store.match, order.seat, undefined);
        return true;
      } catch (error) {
        reject(error);
        return false;
      }
    });
  }

  /** Returns what its programs cost, in calculations. */
  tick(store: MatchStore, heartbeats: Record<string, number>): number {
    const now = Date.now();
    for (const [key, time] of Object.entries(heartbeats)) {
      this.#sightings[key] = Math.max(time, this.#sightings[key] ?? 0);
    }
    const match = { ...store.match, state: withPresence(store.match, this.#sightings, now) };
    if (isDeserted(match, now)) {
      store.commit(pause(match, "absence"));
      return 0;
    }
    // A tick cannot wait for an allowance, as a bot's turn does.
    if (affordableAt(match) > now) {
      store.commit(endEarly(match));
      return 0;
    }

    let outcome: TickOutcome;
    try {
      const orders = this.#waiting.map(({ order }) => order);
      outcome = runTick(match, orders, now, (error) => logFault("tick", error));
    } catch (error) {
      // Rules are deterministic, so trying again each second would only fail again unseen.
      logFault("tick", error);
      store.commit(pause(match, "fault"));
      return 0;
    }

    const waiting = this.#waiting.splice(0);
    try {
      store.commit(chargePupils(match, outcome.step, ROWS_PER_TICK, now));
    } catch (error) {
      for (const { reject } of waiting) reject(error);
      throw error;
    }
    for (const { order, resolve, reject } of waiting) {
      const refused = outcome.refused.get(order);
      if (refused) reject(refused);
      else resolve(store.version(String(order.seat)));
    }
    return outcome.work;
  }
}
