import { TIMES } from "../../limits.ts";
import { type Problem, problem, ruleProblem } from "../../problems.ts";
import type { Match, SeatCommand, Step } from "../state.ts";
import { botOf, isDue } from "./bots.ts";
import { Draft } from "./draft.ts";

export type Order = Required<SeatCommand>;

/** Told of a throw that was survived, so that it can be logged. */
export type OnFault = (error: unknown) => void;

export interface TickOutcome {
  step: Step;
  refused: Map<Order, Problem>;
  /** What its programs cost, in calculations. */
  work: number;
}

/** One real-time tick: the players' orders as they arrived, the bots', then the world. */
export function runTick(match: Match, orders: Order[], now: number, onFault: OnFault): TickOutcome {
  const { game, state } = match;
  const draft = new Draft(match);
  const events: unknown[] = [];
  const refused = new Map<Order, Problem>();

  for (const order of orders) {
    try {
      const outcome = game.apply(draft.state, order.seat, order.command, draft);
      if ("refused" in outcome) refused.set(order, ruleProblem(game, outcome));
      else events.push(...outcome.events);
    } catch (error) {
      // The draft may be half changed, so the tick starts again without this order.
      onFault(error);
      const others = orders.filter((other) => other !== order);
      const retried = runTick(match, others, now, onFault);
      retried.refused.set(order, problem("internal"));
      return retried;
    }
  }

  const botOrders: SeatCommand[] = [];
  for (const seat of state.seats.keys()) {
    for (const command of botCommands(match, draft, seat, onFault)) {
      const outcome = game.apply(draft.state, seat, command, draft);
      if ("refused" in outcome) continue;
      events.push(...outcome.events);
      botOrders.push({ seat, command });
    }
  }
  events.push(...(game.tick?.(draft.state, draft) ?? []));

  const tick = state.tick + 1;
  const accepted = orders.filter((order) => !refused.has(order));
  const step: Step = {
    input: { type: "tick", tick, commands: [...accepted, ...botOrders] },
    state: { ...draft.finish(), tick, due: nextDue(state.due, now) },
    events,
    accepted,
  };
  return { step, refused, work: draft.meter.work };
}

/** Keeps to the 1000 ms grid. After a stall of a whole tick the grid restarts, and nothing races. */
function nextDue(due: number, now: number): number {
  return Math.abs(now - due) < TIMES.tick ? due + TIMES.tick : now + TIMES.tick;
}

function botCommands(match: Match, draft: Draft, index: number, onFault: OnFault): unknown[] {
  const seat = match.state.seats[index];
  const standsIn = seat?.away && match.header.settings.standIn;
  if (!seat || seat.resigned || !(seat.kind === "bot" || standsIn)) return [];
  const bot = botOf(match.game, seat.level);
  try {
    return isDue(bot, index, match.state.tick) ? draft.consult(bot, index) : [];
  } catch (error) {
    onFault(error);
    return [];
  }
}
