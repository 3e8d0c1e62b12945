// The product's Worker, with meters, and with games that start from a state that the benchmark gives.

import { puzzleSets, games as shipped } from "../../../src/games/index.ts";
import { clone } from "../../../src/sdk/game/json.ts";
import { createApp, warmedUp } from "../../../src/server/app.ts";
import { ClassroomObject } from "../../../src/server/classroom/object.ts";
import { MatchObject } from "../../../src/server/match/object.ts";
import { metered, totalRows } from "../../support/workerd/meter.ts";
import { trivial } from "./trivial.ts";

export { Club, Daily, Status } from "../../../src/server/index.ts";
export { ProfileObject as Player } from "../../../src/server/profile/object.ts";
export { Vapid } from "../../../src/server/profile/vapid.ts";

const counts = { workerRequests: 0, objectRequests: 0 };
const lateness = [];
const holds = [];
const presets = {};

const preset = (game) => ({
  ...game,
  id: `preset-${game.id}`,
  setup: () => clone(presets[game.id]),
});

/** Starts again every `usual` ticks and ends after `length`: more history, and the same state. */
const looped = (game) => ({
  ...preset(game),
  id: `looped-${game.id}`,
  setup: () => ({
    level: presets[game.id].level,
    state: { ...clone(presets[game.id].state), played: 0, ...presets.loop },
  }),
  tick(state, context) {
    if (++state.played % state.usual === 0 || game.result(state))
      Object.assign(state, clone(presets[game.id].state));
    return game.tick(state, context);
  },
  result: (state) => (state.played >= state.until ? { ranks: [1, 1], reason: "limit" } : null),
});

const games = [...shipped, trivial, ...shipped.map(preset), ...shipped.map(looped)];

/** Every way into an object is billed as a request, and a socket message as a twentieth of one. */
function counted(Base) {
  const Counted = class extends Base {
    games = games;
    constructor(ctx, env) {
      super(METER ? metered(ctx) : ctx, env);
    }
  };
  for (const name of Object.getOwnPropertyNames(Base.prototype).filter(
    (one) => one !== "constructor",
  )) {
    Counted.prototype[name] = function (...given) {
      counts.objectRequests += name === "webSocketMessage" ? 1 / 20 : 1;
      return Base.prototype[name].apply(this, given);
    };
  }
  return Counted;
}

/** Locally the clock runs while code does, and an alarm's work is one unbroken stretch. */
async function timed(work) {
  const start = performance.now();
  await work();
  holds.push(performance.now() - start);
}

export class Classroom extends counted(ClassroomObject) {
  puzzleSets = puzzleSets;

  alarm(info) {
    return timed(() => super.alarm(info));
  }
}

export class Match extends counted(MatchObject) {
  /** From when the tick was due until it is on disk. */
  async alarm(info) {
    await timed(() => super.alarm(info));
    void this.ctx.storage.sync().then(() => lateness.push(Date.now() - info.scheduledTime));
  }

  storedBytes() {
    return this.ctx.storage.sql.databaseSize;
  }

  evict() {
    this.ctx.abort();
  }
}

const app = warmedUp(createApp(games));

/** Objects that answer at once. They copy their arguments, as a real call has to. */
const instantObjects = {
  idFromName: (name) => name,
  get: () =>
    new Proxy(
      {},
      {
        get:
          () =>
          async (...given) =>
            structuredClone(given) && { status: 200, json: "{}" },
      },
    ),
};

/** Times the Worker without its objects and rate limiters. workerd's clock counts whole milliseconds. */
async function workerTimes({ path, text, calls }) {
  const unlimited = { limit: async () => ({ success: true }) };
  const env = {
    MATCH: instantObjects,
    CLASSROOM: instantObjects,
    CREATIONS: unlimited,
    GUESSES: unlimited,
  };
  const times = [];
  while (times.length < calls) {
    const headers = { Authorization: "Bearer token", "Content-Length": String(text?.length ?? 0) };
    const request = new Request(`http://bench${path}`, {
      method: text ? "POST" : "GET",
      body: text,
      headers,
    });
    const start = performance.now();
    const { status } = await app.fetch(request, env);
    times.push(performance.now() - start);
    if (status >= 400) throw new Error(`${path} answered ${status}`);
  }
  return times;
}

const PROBES = {
  workerTimes,
  counts: () => ({ ...counts, rows: totalRows() }),
  lateness: () => lateness.splice(0),
  holds: () => holds.splice(0),
  presets: (body) => Object.keys(Object.assign(presets, body)),
  storedBytes: ({ id }, env) => env.MATCH.getByName(id).storedBytes(),
  evict: ({ id }, env) =>
    env.MATCH.getByName(id)
      .evict()
      .catch(() => true),
};

export default {
  async fetch(request, env, ctx) {
    const probe = PROBES[request.url.split("/api/bench/")[1]];
    if (probe) return Response.json(await probe(await request.json(), env));
    counts.workerRequests++;
    return app.fetch(request, env, ctx);
  },
};
