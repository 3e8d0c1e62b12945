// What a lesson uses of the free quota. 32 pupils, a teacher and a projector follow a class with the
// client's own connection code. The start is counted whole, and one minute of play is scaled to 45.
import { setTimeout as sleep } from "node:timers/promises";
import { ClassConnection } from "../../src/client/base/connection/class-connection.ts";
import { MatchConnection } from "../../src/client/base/connection/match-connection.ts";
import { Outbox } from "../../src/client/base/connection/outbox.ts";
import {
  CLASS_POLLING,
  OVERVIEW_INTERVAL,
  POLL_INTERVAL_IN_MATCH,
} from "../../src/client/features/classroom/polling.ts";
import { LESSON_MINUTES, lessonUsage } from "../../src/engine/classroom/quota.ts";
import { FREE_QUOTA, largestShare } from "../../src/engine/quota.ts";
import { games } from "../../src/games/index.ts";
import { Random } from "../../src/sdk/game/random.ts";
import { createClass, member } from "../support/classroom.ts";
import { table } from "./support/report.ts";
import { withSite } from "./support/site.ts";

const PUPILS = 32;
const SETTLE = 10_000;
const MEASURED = 60_000;
const COMMAND_EVERY = 5000;
/** Long enough that no match ends while it is counted. */
const OPTIONS = {
  realms: { rounds: 100, waves: "off" },
  worms: { startHp: "classic" },
  beasts: { ticksPerRound: 3 },
};
const HARMLESS = { worms: ({ type }) => type !== "jump", beasts: ({ to }) => to === 12 };

let network = "sockets";
const { WebSocket: RealSocket, fetch: realFetch } = globalThis;
globalThis.WebSocket = class extends RealSocket {
  constructor(...given) {
    if (network !== "sockets") throw new Error("Sockets are blocked");
    super(...given);
  }
};
// A proxy that buffers passes the request on, and keeps the answer.
globalThis.fetch = async (url, init) => {
  const response = await realFetch(url, init);
  return network === "polling" && String(url).includes("stream=true")
    ? sleep(60_000, null, { signal: init.signal })
    : response;
};

async function lesson(game, site) {
  const random = Random.seeded("lesson");
  const size = game.realTime ? 4 : 2;
  const stops = [];
  const every = (ms, act) => {
    const start = setTimeout(
      () => {
        const timer = setInterval(act, ms);
        stops.push(() => clearInterval(timer));
      },
      random.int(0, ms),
    );
    stops.push(() => clearTimeout(start));
  };
  const follow = (Connection, id, token, polling) => {
    const connection = new Connection({ origin: site.url, id, token }, () => {});
    connection.polling = polling ?? connection.polling;
    connection.open();
    stops.push(() => connection.close());
    return connection;
  };

  const { code, teacher, pupils } = await createClass(site, PUPILS);
  for (const staff of [teacher, member(site, code, (await teacher.read()).teacher.screenToken)]) {
    follow(ClassConnection, code, staff.token, CLASS_POLLING);
    every(OVERVIEW_INTERVAL, () => staff.post("overview").catch(() => {}));
  }
  await teacher.post("start", { number: 1, game: game.id, size, options: OPTIONS[game.id] });
  let commands = 0;
  for (const pupil of pupils) {
    follow(ClassConnection, code, pupil.token, { ...CLASS_POLLING, poll: POLL_INTERVAL_IN_MATCH });
    const { id, token } = await pupil.seat();
    const connection = follow(MatchConnection, id, token);
    const outbox = new Outbox(connection, game.realTime);
    stops.push(() => outbox.close());
    // In a turn-based game only one of a pair can move, so it moves for both.
    every(game.realTime ? COMMAND_EVERY : COMMAND_EVERY / size, () => {
      const match = connection.reply.peek();
      if (match?.status !== "playing" || !(game.realTime || match.awaiting.includes(match.seat)))
        return;
      const legal = game.legal(match.view, match.level).filter(HARMLESS[game.id] ?? Boolean);
      connection.noteActivity();
      commands++;
      if (legal.length > 0) outbox.send(random.pick(legal)).catch(() => {});
    });
  }
  await sleep(SETTLE);
  const [start, commandsBefore] = [await site.probe("counts"), commands];
  await sleep(MEASURED);
  const end = await site.probe("counts");
  for (const stop of stops) stop();

  const scale = (LESSON_MINUTES * 60_000) / MEASURED;
  const used = (name) => start[name] + (end[name] - start[name]) * scale;
  const share = (name) =>
    `${Math.round(used(name)).toLocaleString("en")} (${Math.round((100 * used(name)) / FREE_QUOTA[name])}%)`;
  const estimate = lessonUsage({
    realTime: game.realTime,
    pupils: PUPILS,
    matches: PUPILS / size,
    withoutSockets: network === "sockets" ? 0 : PUPILS,
  });
  return {
    Game: game.messages.title,
    Network: network,
    Commands: (commands - commandsBefore) * scale,
    "Worker requests": share("workerRequests"),
    "Object requests": share("objectRequests"),
    Rows: share("rows"),
    "The page's estimate": `${Math.ceil(100 * largestShare(estimate))}%`,
  };
}

const rows = [];
for (network of ["sockets", "streams", "polling"]) {
  const lessons = games.map((game, index) =>
    sleep(index * 1500).then(() => withSite({ env: { METER: "1" } }, (site) => lesson(game, site))),
  );
  rows.push(...(await Promise.all(lessons)));
}
table("A lesson", rows);
process.exit();
