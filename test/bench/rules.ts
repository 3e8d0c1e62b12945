// Measures, within one process, the time and memory of all that a Match object does for a step except the write.
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { deflateRawSync } from "node:zlib";
import { deltaWriter, publish } from "../../src/engine/match/replies.ts";
import { playCommand } from "../../src/engine/match/runner/commands.ts";
import { runTick } from "../../src/engine/match/runner/ticks.ts";
import { playSlice, serverTurn } from "../../src/engine/match/runner/turns.ts";
import { create, openLobby } from "../../src/engine/match/seats/lobby.ts";
import { games } from "../../src/games/index.ts";
import { clone } from "../../src/sdk/game/json.ts";
import { diff } from "../../src/sdk/game/patch.ts";
import { Random } from "../../src/sdk/game/random.ts";
import {
  keepBusy,
  LARGEST_AGES_OPTIONS,
  LARGEST_OPTIONS,
  largestMatch,
} from "../games/village/largest-match.ts";
import { CODE } from "./support/programs.ts";
import { median, quantile, table } from "./support/report.ts";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");
const named = Object.fromEntries(games.map((game) => [game.id, game]));
const fail = (error) => {
  throw error;
};
const bots = (level, count) => Array(count).fill({ kind: "bot", level });
const people = (count) => Array(count).fill({ kind: "human" });

/** The seats are people's, so that they get views, but a bot or their program plays for them. */
function open(game, { seats, options = {}, program = null, language }, seed) {
  const settings = { liveView: "host", standIn: program === null, clock: null };
  const players = seats
    .filter(({ kind }) => kind === "human")
    .map((_, seat) => ({ name: "Seat", tokenHash: `${seat}`, program, language, away: true }));
  const store = {
    match: openLobby(
      game,
      { header: { id: seed, game: game.id, options, settings, seed }, seats, players, chat: true },
      0,
    ),
    replies: new Map(),
    recent: [],
  };
  store.commit = (step) => {
    const { match, replies, deltas } = publish(store.match, store.replies, step, 0);
    const row = JSON.stringify({
      input: step.input,
      events: step.events,
      patch: diff(store.match.state, match.state),
    });
    if (row.length > 1024) deflateRawSync(row, { level: 1 });
    const write = deltaWriter(match);
    const texts = [...deltas.values()].map(write);
    for (const text of texts) Buffer.byteLength(text);
    store.recent = [...store.recent, texts].slice(game.realTime ? -8 : -64);
    return Object.assign(store, { match, replies }).match;
  };
  store.commit(create(store.match, 0));
  return store;
}

/** One tick, or one bot's whole turn. */
function advance(store) {
  const seat = serverTurn(store.match);
  if (seat === null) store.commit(runTick(store.match, [], 0, fail).step);
  else {
    const round = () => store.match.game.length(store.match.state.play.state);
    const start = round();
    while (serverTurn(store.match) === seat && round() === start)
      playSlice(store.match, store.commit, fail);
  }
}

function measure(Match, game, setting) {
  const times = [];
  let longest = 0;
  for (let seed = 0; seed < setting.matches; seed++) {
    const store = open(game, setting, `bench ${seed}`);
    let steps = 0;
    for (; store.match.state.status === "playing" && steps < (setting.steps ?? Infinity); steps++) {
      const start = performance.now();
      advance(store);
      // The first match warms the compiler up, as earlier matches do on a server.
      if (seed > 0) times.push(performance.now() - start);
    }
    longest = steps;
  }
  const copies = 2;
  collect();
  const before = process.memoryUsage().heapUsed;
  const stores = Array.from({ length: copies }, () =>
    open(game, setting, `bench ${setting.matches - 1}`),
  );
  for (const store of stores) for (let step = 0; step < longest / 2; step++) advance(store);
  collect();
  const megabytes = (process.memoryUsage().heapUsed - before) / stores.length / 2 ** 20;
  return {
    Match,
    "Median ms": median(times),
    "p99 ms": quantile(times, 0.99),
    "Slowest ms": Math.max(...times),
    "MB halfway": Math.max(0, megabytes),
  };
}

const { state, level } = largestMatch();
const busy = {
  ...named.village,
  setup: () => clone({ state, level }),
  bots: {
    busy: { every: 5, decide: (input) => ({ commands: keepBusy(input.view, input.level) }) },
  },
};
const busyInAges = { ...busy, setup: named.village.setup };
const champion = readFileSync("examples/beasts/champion.txt", "utf8");
table("One tick", [
  measure("Epochs, 4 hard bots, large island", named.epochs, {
    seats: people(4),
    options: { island: "large" },
    matches: 3,
  }),
  measure("Village, 4 hard bots", named.village, { seats: people(4), matches: 2 }),
  measure("Village, 400 busy units", busy, {
    seats: people(4),
    options: LARGEST_OPTIONS,
    matches: 3,
    steps: 300,
  }),
  measure("Village in ages, 4 hard bots", named.village, {
    seats: people(4),
    options: { economy: "ages" },
    matches: 2,
  }),
  measure("Village in ages, 400 busy units", busyInAges, {
    seats: people(4),
    options: LARGEST_AGES_OPTIONS,
    matches: 3,
    steps: 300,
  }),
  measure("Beast Arena, 52 scripts", named.beasts, {
    seats: people(52),
    program: champion,
    matches: 5,
  }),
  measure("Beast Arena, 52 endless loops", named.beasts, {
    seats: people(52),
    program: "x := 0; while true: x := x + 1;",
    matches: 5,
  }),
  measure("Beast Arena, 52 at the calculation limit", named.beasts, {
    seats: people(52),
    program: `x := 0; while true: x := ${Array(60).fill("sin(x)").join(" + ")};`,
    matches: 5,
  }),
  ...Object.entries(CODE).flatMap(([language, { title, ordinary, endless }]) =>
    Object.entries({ programs: ordinary, "endless loops": endless }).map(([kind, program]) =>
      measure(`Beast Arena, 52 ${title} ${kind}`, named.beasts, {
        seats: people(52),
        program,
        language,
        matches: 4,
      }),
    ),
  ),
]);

const edges = Array.from({ length: 1600 }, (_, row) => {
  const solid = (column) =>
    column >= 0 && column < 3000 && row > 1000 + 150 * Math.sin(column / 130);
  return [...Array(3001).keys()].filter((column) => solid(column) !== solid(column - 1));
});
const picture = { image: { columns: 3000, height: 16, edges } };
/** The upper rows are strewn with specks, up to the limit of edges. */
const specks = (row) =>
  Array.from({ length: 28 }, (_, index) => 10 + index * 80 + ((row * 7) % 70)).flatMap((x) => [
    x,
    x + 1,
  ]);
const speckled = Array.from({ length: 480 }, (_, row) => (row < 340 ? specks(row) : [0, 2400]));
const LARGEST_CRATERS = { worms: 4, weapons: "endless", mines: 12, barrels: 12 };
table("A bot's whole turn", [
  measure("Realms, 4 hard bots, largest map", named.realms, {
    seats: bots("hard", 4),
    options: { size: 24 },
    matches: 3,
  }),
  measure("Realms, 4 hell bots, largest map", named.realms, {
    seats: bots("hell", 4),
    options: { size: 24 },
    matches: 3,
  }),
  ...["hard", "hell"].map((difficulty) =>
    measure(`Realms, 4 ${difficulty} bots, Peoples`, named.realms, {
      seats: bots(difficulty, 4),
      options: { edition: "peoples", size: 24 },
      matches: 3,
    }),
  ),
  measure("Worms, 4 hard bots", named.worms, { seats: bots("hard", 4), matches: 4 }),
  measure("Worms, 2 hard bots, 3000 × 1600 picture", named.worms, {
    seats: bots("hard", 2),
    options: picture,
    matches: 3,
  }),
  measure("Craters, 2 hard bots", named.craters, { seats: bots("hard", 2), matches: 30 }),
  measure("Craters, 6 hard bots, largest match", named.craters, {
    seats: bots("hard", 6),
    options: LARGEST_CRATERS,
    matches: 4,
  }),
  measure("Craters, 6 hard bots, finest picture", named.craters, {
    seats: bots("hard", 6),
    options: { ...LARGEST_CRATERS, image: { columns: 2400, edges: speckled } },
    matches: 3,
  }),
]);

/** Two people play random legal commands. */
function wormsCommands() {
  const random = Random.seeded("bench");
  const times = { move: [], jump: [], fire: [] };
  for (let seed = 0; seed < 20; seed++) {
    const store = open(named.worms, { seats: people(2), options: picture }, `bench ${seed}`);
    while (store.match.state.status === "playing") {
      const [seat] = named.worms.awaiting(store.match.state.play.state);
      const { view, level } = store.replies.get(`${seat}`);
      const command = random.pick(named.worms.legal(view, level));
      const start = performance.now();
      store.commit(playCommand(store.match, { seat, command }));
      if (seed > 0) times[command.type]?.push(performance.now() - start);
    }
  }
  return Object.entries(times).map(([Command, all]) => ({
    Command,
    Count: all.length,
    "Median ms": median(all),
    "p99 ms": quantile(all, 0.99),
    "Slowest ms": Math.max(...all),
  }));
}
table("A Worms command on a 3000 × 1600 picture", wormsCommands());

/** People play what a bot would. A turn's size is that of the largest delta of each of its commands. */
function cratersShots(Match, seats, options, matches) {
  const random = Random.seeded("bench");
  const times = [];
  let [bytes, turns] = [0, 0];
  for (let seed = 0; seed < matches; seed++) {
    const store = open(named.craters, { seats: people(seats), options }, `bench ${seed}`);
    const awaited = () => named.craters.awaiting(store.match.state.play.state)[0];
    for (let seat = awaited(); seat !== undefined; seat = awaited()) {
      const { view, level } = store.replies.get(`${seat}`);
      const bot = named.craters.bots[seed % 2 ? "hard" : "medium"];
      for (const command of bot.decide({ seat, view, level, random, memory: null }).commands) {
        if (awaited() !== seat) break;
        const start = performance.now();
        store.commit(playCommand(store.match, { seat, command }));
        if (seed > 0 && ["fire", "endTurn"].includes(command.type))
          times.push(performance.now() - start);
        bytes += Math.max(...store.recent.at(-1).map(({ length }) => length));
      }
      if (awaited() !== seat) turns++;
    }
  }
  return {
    Match,
    Shots: times.length,
    "Median ms": median(times),
    "p99 ms": quantile(times, 0.99),
    "Slowest ms": Math.max(...times),
    "KB a turn": bytes / turns / 1024,
  };
}
table("A Craters shot", [
  cratersShots("Default, 2 seats", 2, {}, 60),
  cratersShots("Largest match, 6 seats", 6, LARGEST_CRATERS, 8),
]);
