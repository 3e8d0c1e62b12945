// Commands a second and their round trip, on one trivial game, for every server in one run. Each match
// has one command under way: a seat moves as soon as it hears of the other's move.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { recordRealms } from "./support/realms-round-trip.ts";
import { median, table } from "./support/report.ts";
import { matchSocket, openSocket, withSite } from "./support/site.ts";

const PEERS = "test/bench/peers";
if (!existsSync(`${PEERS}/node_modules`))
  execFileSync("npm", ["ci", "--ignore-scripts"], { cwd: PEERS, stdio: ["ignore", 2, 2] });
const boardgame = await import("./peers/boardgame.js");
const colyseus = await import("./peers/colyseus.js");

const WARM_UP = 2000;
const MEASURED = 6000;
const TURNS = 5;
/** The budget is for this many matches at once, so the servers take turns at it. */
const BUDGETED = 50;
const UNLIMITED = { COMMAND_BURST: "1e9", COMMANDS_PER_SECOND: "1e9" };
let serial = 0;

const byName = async () => `match${serial++}`;
const SERVERS = {
  "Bare object": {
    site: { env: { WORKER: "bare" } },
    create: byName,
    seat(site, match, _, hear) {
      const socket = openSocket(`${site.url}/api/${match}`, [], ({ time }) => hear(time));
      return { move: (time) => socket.send(JSON.stringify({ time })), close: () => socket.close() };
    },
  },
  Matchstick: {
    site: { env: UNLIMITED },
    create: (site) => site.createMatch("trivial", ["human", "human"]),
    seat(site, { id, players }, index, hear) {
      const socket = matchSocket(
        site,
        id,
        players[index].token,
        ({ match, patch }) => (match ?? patch)?.view && hear((match ?? patch).view.time),
      );
      const move = (time) =>
        socket.send(JSON.stringify({ type: "command", id: `c${time}`, command: { type: "pass" } }));
      return { move, close: () => socket.close() };
    },
  },
  ...Object.fromEntries(
    ["file", "memory"].map((STORE) => [
      `boardgame.io, ${STORE}`,
      {
        site: { cli: `${PEERS}/boardgame.js`, env: { STORE, NODE_ENV: "production" } },
        create: byName,
        seat: (site, match, index, hear) => boardgame.seat(site.url, match, String(index), hear),
      },
    ]),
  ),
  Colyseus: {
    site: { cli: `${PEERS}/colyseus.js`, env: { NODE_ENV: "production" } },
    create: byName,
    seat: (site, ...rest) => colyseus.seat(site.url, ...rest),
  },
};

/** Resolves once the seat has heard the match's time. */
async function sit(server, site, match, index, hear) {
  const first = Promise.withResolvers();
  const seat = await server.seat(site, match, index, (time) => {
    first.resolve(time);
    hear(time);
  });
  return { ...seat, time: await first.promise };
}

/** Leaves the matches playing, so that a kill can catch them in the middle. */
async function play(server, site, count) {
  const run = { trips: [], matches: [], going: false };
  for (let made = 0; made < count; made++) {
    const match = { id: await server.create(site), time: 0, sentAt: 0, seats: [] };
    match.move = () => {
      match.sentAt = performance.now();
      match.seats[match.time % 2].move(match.time);
    };
    for (const index of [0, 1]) {
      const hear = (time) => {
        if (!run.going || time <= match.time || time % 2 !== index) return;
        run.trips.push(performance.now() - match.sentAt);
        match.time = time;
        match.move();
      };
      match.seats.push(await sit(server, site, match.id, index, hear));
    }
    run.matches.push(match);
  }
  run.going = true;
  for (const match of run.matches) match.move();
  await sleep(WARM_UP);
  run.trips = [];
  const start = performance.now();
  await sleep(MEASURED);
  return Object.assign(run, {
    rate: run.trips.length / ((performance.now() - start) / 1000),
    trip: median(run.trips),
  });
}

/** How many of the matches still hold every move that a seat had heard of. */
async function survivors(server, site, { matches }) {
  await site.restart();
  let kept = 0;
  for (const match of matches) {
    const seat = await Promise.race([
      sit(server, site, match.id, 0, () => {}).catch(() => null),
      sleep(2000, null),
    ]);
    if (!seat) return `${kept} of ${matches.length}, then no answer`;
    kept += Number(seat.time >= match.time);
    seat.close();
  }
  return `${kept} of ${matches.length}`;
}

function stop(run) {
  run.going = false;
  for (const { seats } of run.matches) for (const seat of seats) seat.close();
  return run;
}

/** The two servers are measured in turns, since the machine's speed drifts by more than they differ. */
async function realmsBesideBare(site, bareSite) {
  const { chosen, replay } = await recordRealms(site);
  const [bare, realms] = [[], []];
  while (realms.length < TURNS) {
    bare.push(stop(await play(SERVERS["Bare object"], bareSite, 1)).trip);
    realms.push(await replay());
  }
  return [
    ["Bare object", median(bare)],
    ["Realms, back to back", median(realms)],
    ["Realms, choosing each move", chosen],
  ].map(([Command, trip]) => ({ Command, "Median ms": trip, Ratio: trip / median(bare) }));
}

/** Each run has a fresh server. The first with the budget's number of matches ends in a kill. */
function measure(server, count, isFirst) {
  return withSite(server.site, async (site) => {
    const run = await play(server, site, count);
    const kept = isFirst && count === BUDGETED ? await survivors(server, site, run) : null;
    stop(run);
    return { rate: run.rate, trip: run.trip, kept };
  });
}

const COUNTS = [1, BUDGETED, 200];
const results = Object.fromEntries(Object.keys(SERVERS).map((name) => [name, {}]));
for (const count of COUNTS)
  for (let turn = 0; turn < (count === BUDGETED ? TURNS : 1); turn++)
    for (const [name, server] of Object.entries(SERVERS)) {
      results[name][count] ??= [];
      results[name][count].push(await measure(server, count, turn === 0));
    }

const figures = (name, count, figure) => results[name][count].map((run) => run[figure]);
/** Compares each of Matchstick's runs with the other server's run of the same turn. */
const ratios = (name, count, figure) =>
  figures(name, count, figure).map(
    (value, turn) => results.Matchstick[count][turn][figure] / value,
  );
const round = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
const rowsOf = (figure, more = () => ({})) =>
  Object.keys(SERVERS).map((Server) => ({
    Server,
    ...Object.fromEntries(
      COUNTS.map((count) => [
        `${count} at once`,
        `${round(median(figures(Server, count, figure)))} (${median(ratios(Server, count, figure)).toFixed(2)})`,
      ]),
    ),
    ...more(Server),
  }));
const spread = (values) => `${Math.min(...values).toFixed(2)} to ${Math.max(...values).toFixed(2)}`;
table(
  "Commands a second (Matchstick's as a ratio of it)",
  rowsOf("rate", (name) => ({
    [`Spread of the ratio at ${BUDGETED}`]: spread(ratios(name, BUDGETED, "rate")),
    "Whole after SIGKILL": results[name][BUDGETED][0].kept,
  })),
);
table("Median round trip in ms (Matchstick's as a ratio of it)", rowsOf("trip"));
table(
  "A Realms command's round trip",
  await withSite({ env: UNLIMITED }, (site) =>
    withSite(SERVERS["Bare object"].site, (bareSite) => realmsBesideBare(site, bareSite)),
  ),
);
process.exit();
