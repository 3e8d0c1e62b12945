// Plays on the real server, and keeps what it stored as the set of package.json's version.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Random } from "../../src/sdk/game/random.ts";
import { MOON } from "../games/village/economies.ts";
import { createClass } from "../support/classroom.ts";
import { startSite } from "../support/site.ts";
import { playOne } from "./play.ts";
import { recordBrowser } from "./record-browser.ts";
import { recordClub } from "./record-club.ts";
import { recordCode } from "./record-code.ts";
import { recordLive } from "./record-live.ts";
import { recordTasks } from "./record-tasks.ts";
import { dataFiles, FOLDER, releases, writeSet, writeSurface } from "./sets.ts";
import { surfaceOf } from "./surface.ts";

const text = (path) => readFileSync(path, "utf8");
const GUNNER = text("examples/worms/gunner.txt");
const program = (source) => ({ kind: "program", name: "Script", program: source });

// What users bring goes into the matches too. Realms runs past its second keyframe, with a wave
// late enough that random moves survive it.
const PLANS = {
  realms: { commands: 70, options: { waveEvery: 10 } },
  worms: { third: program(GUNNER), commands: 20 },
  village: { options: { economy: MOON } },
  beasts: { third: program(text("examples/beasts/grazer.txt")), commands: 6 },
};

/** The set-up forms choose these, which store more than the API's defaults do. */
const FORM_OPTIONS = {
  realms: { edition: "peoples", turns: "together" },
  epochs: { pace: "brisk" },
  village: { economy: "ages" },
};

async function replayPages(viewer) {
  const pages = [await viewer.get("replay?after=0")];
  while (pages.at(-1).next) pages.push(await viewer.get(`replay?page=${pages.at(-1).next}`));
  return pages;
}

async function recordMatch(site, game, profile, plan = PLANS[game] ?? {}) {
  const { third = "easy", options, commands = 12 } = plan;
  const match = await site.createMatch(game, ["human", "human", third], { options, seed: "kept" });
  const { id, host, players } = match;
  await players[0].post("follow", { profile });
  await players[1].post("chat", { id: "hello", text: "Grüße <b>你好" });
  const random = Random.seeded(game);
  let last;
  for (let count = 0; count < commands; count++) last = await playOne(players, random, `c${count}`);
  await host.post("pause");
  const seats = [];
  for (const player of players)
    seats.push({
      token: player.token,
      reply: await player.read(),
      pages: await replayPages(player),
    });
  return { game, id, hostToken: host.token, seats, last };
}

async function recordProfile(site, token, matches) {
  const seats = matches.map(({ id, seats }) => [`match:${id}`, { token: seats[0].token }]);
  const changes = { name: "Zoë", "program:worm.txt": GUNNER, ...Object.fromEntries(seats) };
  const reply = await site.ok("/api/profile", { token, body: { changes } });
  return { token, reply, push: await site.ok("/api/push") };
}

/** One round that is over, and one paused until the next lesson. */
async function recordClass(site) {
  const { code, teacher, pupils } = await createClass(site, 2);
  await teacher.post("list", { names: ["Listed Pupil"] });
  await pupils[0].post("drafts", { drafts: { "worm.txt": "move;" } });
  await pupils[0].post("handin", { game: "worms", source: GUNNER });
  for (const number of [1, 2]) {
    await teacher.post("start", { number, game: "realms", groups: [[1, 2]], turnSeconds: null });
    const seats = await Promise.all(pupils.map((pupil) => pupil.seat()));
    await playOne(seats, Random.seeded(number), "first");
    await teacher.post(number === 1 ? "end" : "pause");
  }
  const asked = [
    ...["", "/programs", "/rounds/1"].map((route) => [teacher, route]),
    ...["", "/drafts"].map((route) => [pupils[0], route]),
  ];
  const reads = [];
  for (const [{ token }, route] of asked)
    reads.push({ token, route, reply: await site.ok(`/api/classes/${code}${route}`, { token }) });
  return { code, teacher: teacher.token, pupils: pupils.map(({ token }) => token), reads };
}

const { version } = JSON.parse(text("package.json"));
const { replace } = parseArgs({ options: { replace: { type: "boolean" } } }).values;

async function recordPaused(site) {
  const token = randomBytes(16).toString("hex");
  const games = await site.ok("/api/games");
  const matches = await Promise.all([
    ...games.map(({ id }) => recordMatch(site, id, token)),
    ...Object.entries(FORM_OPTIONS).map(([id, options]) =>
      recordMatch(site, id, token, { options }),
    ),
  ]);
  const profile = await recordProfile(site, token, matches);
  const answers = {
    matches,
    profile,
    group: await recordClass(site),
    club: await recordClub(site),
    code: await recordCode(site),
    course: await recordTasks(site),
    time: Date.now(),
  };
  await site.kill();
  return { files: dataFiles(site), answers };
}

async function onNewSite(record) {
  const site = await startSite();
  try {
    return await record(site);
  } finally {
    await site.stop();
  }
}

if (releases().includes(version) && !replace) {
  console.error(`${version} has its set. Raise the version, or add --replace if it is unreleased.`);
  process.exitCode = 1;
} else {
  writeSet(version, await onNewSite(recordPaused));
  writeSet(`${version}.live`, await onNewSite(recordLive));
  writeSet(`${version}.browser`, await onNewSite(recordBrowser));
  writeSurface(version, await onNewSite(surfaceOf));
  console.log(`Wrote ${FOLDER}/${version}.json, .zip, .live.zip and .browser.zip`);
}
