// Records a release's second set: a server that was killed in the middle of its work.
import { createECDH, randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "../../src/sdk/game/random.ts";
import { createClass } from "../support/classroom.ts";
import { replayOf } from "../support/replay.ts";
import { playOne, until } from "./play.ts";
import { dataFiles } from "./sets.ts";

const example = (path) => readFileSync(`examples/${path}.txt`, "utf8");
const GUNNER = example("worms/gunner");
const program = (source) => ({ kind: "program", name: "Script", program: source });
const END_TURN = { type: "endTurn" };
/** Each script uses up its turn inside a loop inside a procedure, and prints how far it has counted. */
const COUNTERS = {
  worms: "def spin: while true: { turn 1; n := n + 1; print n; } n := 0; invoke spin;",
  beasts: "def walk: while true: { n := n + 1; print n; go 13; } n := 0; invoke walk;",
};

/** The tokens of a match, and every reply that its first player has had. */
async function kept({ id, host, players }) {
  const tokens = players.map(({ token }) => token);
  return { id, hostToken: host.token, tokens, replay: await replayOf(players[0], "after=0") };
}

async function playSome(match, game, commands) {
  const random = Random.seeded(game);
  for (let count = 0; count < commands; count++) await playOne(match.players, random, `c${count}`);
  return match;
}

async function recordGame(site, game) {
  const create = (rest) => site.createMatch(game, ["human", "human", "easy"], rest);
  const lobby = await kept(await create({ join: 1 }));
  const ended = await playSome(await create({ seed: "ended" }), game, 4);
  await ended.host.post("end");
  const finished = { ...(await kept(ended)), whole: await replayOf(ended.spectator) };
  const running = await kept(await playSome(await create({ seed: "running" }), game, 4));
  return { game, lobby, finished, running };
}

/** Two commands that can both be taken back, with the view before each. */
async function recordUndo(site) {
  const match = await site.createMatch("worms", ["human", "human"], { seed: "undo" });
  const { awaiting } = await match.spectator.read();
  const player = match.players[awaiting[0]];
  const views = [];
  for (const angle of [0.2, 0.3]) {
    views.unshift((await player.read()).view);
    await player.send({ type: "turn", angle });
  }
  return { id: match.id, token: player.token, views };
}

async function recordClock(site, profile) {
  const clock = { seconds: 3 * 86_400, onExpiry: "skip" };
  const match = await site.createMatch("realms", ["human", "human"], { clock, seed: "clock" });
  await match.players[1].post("follow", { profile });
  return { ...(await kept(match)), deadline: (await match.spectator.read()).deadline };
}

async function seatAuthor(site, game, others) {
  const match = await site.createMatch(game, ["human", ...others], { join: 0, seed: "loop" });
  const { token } = await match.spectator.post("join", { name: "Author", program: COUNTERS[game] });
  return { ...match, players: [site.viewer(match.id, token)] };
}

async function recordWormLoop(site) {
  const match = await seatAuthor(site, "worms", ["human"]);
  const { token } = await match.spectator.post("join", { name: "Rival" });
  const rival = site.viewer(match.id, token);
  match.players.push(rival);
  for (let turns = 0; turns < 4; turns++) {
    await until(async () => (await rival.legal()).length > 0);
    await rival.send(END_TURN);
  }
  await until(async () => (await rival.legal()).length > 0);
  return kept(match);
}

async function recordBeastLoop(site) {
  const match = await seatAuthor(site, "beasts", [program("hide;"), program("hide;")]);
  await until(async () => (await match.spectator.read()).tick >= 3);
  await match.host.post("pause");
  return kept(match);
}

/** What the release itself did next with the two suspended scripts. */
async function continuations(site, { worms, beasts }) {
  const [author, rival] = worms.tokens.map((token) => site.viewer(worms.id, token));
  for (let turns = 0; turns < 6; turns++) {
    await rival.send(END_TURN);
    await until(async () => (await rival.legal()).length > 0);
  }
  worms.later = (await author.read()).view;
  const beast = site.viewer(beasts.id, beasts.tokens[0]);
  const tick = beasts.replay.at(-1).tick + 2;
  await site.viewer(beasts.id, beasts.hostToken).post("resume");
  await until(async () => (await beast.read()).tick >= tick);
  const { view } = (await replayOf(beast, "after=0")).find((reply) => reply.tick === tick);
  beasts.later = { tick, view };
}

async function recordProfile(site, token, clock) {
  const changes = {
    name: "Zoë",
    "campaign:realms:won:1": 410,
    "campaign:realms:won:2": 655,
    "campaign:realms:match": { level: 3, id: clock.id },
    "program:worms.txt": GUNNER,
    "program:beast.txt": COUNTERS.beasts,
    [`match:${clock.id}`]: { token: clock.tokens[1], at: Date.now() },
  };
  const reply = await site.ok("/api/profile", { token, body: { changes } });
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  // Nothing that is recorded afterwards alerts this profile, so nothing is sent to this address.
  const endpoint = "https://fcm.googleapis.com/mock/recorded";
  await site.ok("/api/profile/subscribe", { token, body: { endpoint, keys } });
  return { token, reply, endpoint, push: await site.ok("/api/push") };
}

const tokensOf = ({ code, teacher, pupils }) => ({
  code,
  teacher: teacher.token,
  pupils: pupils.map(({ token }) => token),
});

/** One match of the round is over, one is being played, and a pupil has asked to return. */
async function recordRound(site) {
  const group = await createClass(site, 4);
  const groups = [
    [1, 2],
    [3, 4],
  ];
  await group.teacher.post("start", { number: 1, game: "realms", groups, turnSeconds: 3600 });
  const seats = await Promise.all(group.pupils.map((pupil) => pupil.seat()));
  await playOne(seats.slice(0, 2), Random.seeded("round"), "first");
  await seats[2].post("resign");
  await until(async () => (await group.teacher.read()).round.finished === 1);
  const returning = await group.stranger.post("return", { name: "Pupil 4" });
  const seatTokens = seats.map(({ id, token }) => ({ id, token }));
  return { ...tokensOf(group), seats: seatTokens, returning, reply: await group.teacher.read() };
}

/** Returns as soon as the contest has a result, with most of its matches still to be played. */
async function startContest(site) {
  const group = await createClass(site, 10);
  for (const [index, pupil] of group.pupils.entries()) {
    const source = GUNNER.replace("0.04", `0.0${(index % 9) + 1}`);
    await pupil.post("handin", { game: "worms", source });
  }
  await group.teacher.post("start", { number: 1, kind: "contest", game: "worms" });
  for (;;) {
    const { round } = await group.teacher.read();
    if (round.finished > round.matches / 2) throw new Error("The contest ran too fast to record");
    if (round.finished > 0) return group;
    await sleep(10);
  }
}

/** Kills the server, and leaves it running again. */
export async function recordLive(site) {
  const token = randomBytes(16).toString("hex");
  const undo = await recordUndo(site);
  const clock = await recordClock(site, token);
  const loops = { worms: await recordWormLoop(site), beasts: await recordBeastLoop(site) };
  const round = await recordRound(site);
  const games = await Promise.all(
    (await site.ok("/api/games")).map(({ id }) => recordGame(site, id)),
  );
  const profile = await recordProfile(site, token, clock);
  const contest = await startContest(site);
  await site.kill();
  const time = Date.now();
  const files = dataFiles(site);

  await site.revive();
  await until(async () => (await contest.teacher.read()).round.status === "over");
  await continuations(site, loops);
  const table = await contest.teacher.get("rounds/1");
  const answers = { time, games, undo, clock, loops, round, profile };
  return { files, answers: { ...answers, contest: { ...tokensOf(contest), table } } };
}
