// The smallest games that exercise the platform: each seat adds to a total of its own.
import { z } from "zod";
import { ranksBy } from "../../src/sdk/game/order.ts";

const ranks = (state) => ranksBy(state.totals.map((total, seat) => [state.out[seat] ? -1 : total]));

const toy = {
  seats: { min: 1, max: 8 },
  messages: {
    title: "Toy",
    tagline: "Add up.",
    goal: "Have the most.",
    "option.length": "Length",
    "reason.limit": "Time is up.",
    "refusal.zero": "Add something.",
  },
  options: z.strictObject({ length: z.int().min(1).default(1_000_000) }),
  commands: z.union([
    z.strictObject({ type: z.literal("add"), amount: z.int().min(0).max(9) }),
    z.strictObject({ type: z.enum(["pass", "roll", "throw", "poison"]) }),
  ]),
  viewSchema: z.object({ time: z.int(), totals: z.array(z.int()) }),
  eventSchema: z.object({ seat: z.int(), type: z.string(), amount: z.int().optional() }),
  stateVersion: 1,
  pass: { type: "pass" },
  setup: ({ length }, seats) => ({
    state: { length, time: 0, totals: seats.map(() => 0), out: seats.map(() => false) },
    level: null,
  }),
  apply(state, seat, command, { random }) {
    if (command.amount === 0) return { refused: "zero" };
    state.totals[seat] +=
      command.type === "roll" ? random.int(1, 1_000_000) : (command.amount ?? 0);
    if (command.type === "throw") {
      state.totals[seat] = -1;
      throw new Error("A fault in the rules, on purpose");
    }
    if (command.type === "poison") state.poisoned = true;
    if (command.type === "pass" && !this.realTime) state.time++;
    return { events: [{ seat, ...command }], undoable: command.type !== "pass" };
  },
  resign(state, seat) {
    state.out[seat] = true;
    state.time = state.length;
    return [];
  },
  result: (state) => (state.time >= state.length ? { ranks: ranks(state), reason: "limit" } : null),
  standing: ranks,
  length: (state) => state.time,
  view: ({ time, totals }) => ({ time, totals }),
  viewEvent: (event) => event,
  legal: () => [{ type: "add", amount: 1 }, { type: "pass" }],
};

export const turns = {
  ...toy,
  id: "turns",
  campaign: {
    missions: [
      { id: "first", topic: "sum", options: { length: 1 }, bots: [], goal: "goal", bonuses: [] },
      {
        id: "duel",
        topic: "sum",
        options: { length: 1 },
        bots: ["easy"],
        goal: "goal",
        bonuses: [
          { measure: "score", atLeast: 5 },
          { measure: "score", atMost: 7 },
        ],
      },
    ],
    measure: ({ totals }) => ({ score: totals[0] }),
  },
  realTime: false,
  awaiting: (state) => (state.time >= state.length ? [] : [state.time % state.totals.length]),
};

/** Every seat may act at once, and a command is stale only once the round is over. */
export const together = {
  ...turns,
  id: "together",
  awaiting: (state) => (state.time >= state.length ? [] : [...state.totals.keys()]),
  basis: ({ time }) => time,
};

/** Every seat adds to the first total. */
export const shared = {
  ...together,
  id: "shared",
  apply: (state, _seat, command, context) => together.apply(state, 0, command, context),
};

/** All seats give their orders at once. A pass hands them in, and a roll takes them back. */
export const orders = {
  ...together,
  id: "orders",
  outOfTurn: ({ type }) => type === "roll",
  setup: (options, seats) => ({
    state: { ...toy.setup(options, seats).state, done: [] },
    level: null,
  }),
  awaiting: (state) =>
    together.awaiting(state).filter((seat) => !state.done.includes(seat) && !state.out[seat]),
  apply(state, seat, command) {
    state.totals[seat] += command.amount ?? 0;
    if (command.type === "roll") state.done = state.done.filter((other) => other !== seat);
    if (command.type === "pass") state.done.push(seat);
    if (orders.awaiting(state).length === 0)
      Object.assign(state, { done: [], time: state.time + 1 });
    return { events: [{ seat, ...command }], undoable: false };
  },
  resign(state, seat) {
    state.out[seat] = true;
    if (state.out.filter((isOut) => !isOut).length < 2) state.time = state.length;
    return [];
  },
};

/** Seat 1 plays after seat 0, and the other seats play beside them. */
export const groups = {
  ...orders,
  id: "groups",
  awaiting: (state) =>
    orders.awaiting(state).filter((seat) => seat !== 1 || state.done.includes(0)),
};

export const ticks = {
  ...toy,
  id: "ticks",
  campaign: turns.campaign,
  realTime: true,
  awaiting: () => [],
  tick(state) {
    if (state.poisoned) throw new Error("A fault in the tick, on purpose");
    state.time++;
    return [];
  },
  bots: { easy: { decide: () => ({ commands: [{ type: "add", amount: 1 }] }) } },
};

export const ADD = { type: "add", amount: 1 };
export const PASS = { type: "pass" };
