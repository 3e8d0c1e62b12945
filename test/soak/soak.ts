// Plays every game and a class at once while faults are injected, in shifts, and audits each match at the end of its shift.
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "../../src/sdk/game/random.ts";
import { audit, nothingTakenBack } from "./audit.ts";
import { startFaults } from "./faults.ts";
import { startLesson } from "./lesson.ts";
import { Viewer } from "./viewer.ts";

const KILLS_PER_SHIFT = 10;
/** A wait that lasts this long means that something hangs. */
const PATIENCE = 120_000;

async function until(what, condition) {
  const deadline = Date.now() + PATIENCE;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
    await sleep(50);
  }
}

/** This script runs across turns and keeps a variable, in any game that has programs. */
const PROGRAM = {
  kind: "program",
  name: "Counter",
  program: "n := 0; while true { n := n + 1; print n; }",
};

async function openMatch({ site, url }, game, seed) {
  const seats = ["human", "human", "easy", ...(game.programs ? [PROGRAM] : [])];
  // Where a game has teams, the two people are allied against the bot.
  const allied = [{ kind: "human", team: 0 }, { kind: "human", team: 0 }, ...seats.slice(2)];
  const match = await site.createMatch(game.id, game.teams ? allied : seats, {
    seed,
    options: game.chosen,
  });
  const viewers = [...match.players, match.spectator].map(
    (viewer) => new Viewer(url, match.id, viewer),
  );
  for (const seat of match.players.keys())
    void viewers[seat].play(game.realTime, Random.seeded(seed, game.id, seat));
  return { ...match, game: game.id, realTime: game.realTime, viewers };
}

const commandsOf = ({ viewers }) =>
  viewers.reduce((sum, { acknowledged }) => sum + acknowledged.size, 0);
const isOver = ({ viewers }) => viewers.some(({ reply }) => reply.value?.status === "over");

async function ticksResume({ game, spectator }) {
  const before = await spectator.read();
  await until(`${game} ticks again`, async () => {
    const { tick, status } = await spectator.read();
    return tick > before.tick || status === "over";
  });
}

async function killOnce(faults, matches, random) {
  for (let blows = random.int(2, 5); blows > 0; blows--) {
    await sleep(random.int(50, 700));
    await faults[random.chance(0.75) ? "evict" : "reset"](random.pick(matches));
  }
  await sleep(random.int(0, 1000));
  await faults.kill();
  await Promise.all(matches.map(nothingTakenBack));
  await Promise.all(matches.filter(({ realTime }) => realTime).map(ticksResume));
}

/** The network stays bad, so clients must find a lost last message by themselves. */
async function finish(faults, match) {
  const { game, host, viewers } = match;
  for (const watcher of viewers) watcher.rest();
  await host.tryPost("end");
  for (const watcher of viewers) {
    const { version } = await watcher.direct.read();
    await until(
      `a client of ${game} catches up`,
      () => !watcher.isSending && watcher.reply.value?.version >= version,
    );
  }
  // From here on, what the server says comes from its disk.
  await faults.reset(match);
  return audit(faults.site, match).catch((cause) => {
    throw new Error(`${game}: ${cause.message}`, { cause });
  });
}

async function shift(faults, seed, kills) {
  const random = Random.seeded(seed, "blows");
  // A game is played with the API's defaults, and also with the options of its set-up form if those differ.
  const games = (await faults.site.ok("/api/games")).flatMap((game) => {
    const chosen = game.paces.now?.options ?? {};
    return Object.keys(chosen).length > 0 ? [game, { ...game, chosen }] : [game];
  });
  const live = await Promise.all(games.map((game) => openMatch(faults, game, seed)));
  const all = [...live];
  const endLesson = await startLesson(faults.site);
  try {
    await until("every game is played", () =>
      live.every((match) => commandsOf(match) > 0 || isOver(match)),
    );
    for (let kill = 0; kill < kills; kill++) {
      for (const [index, game] of games.entries()) {
        if (!isOver(live[index])) continue;
        live[index] = await openMatch(faults, game, `${seed} ${kill}`);
        all.push(live[index]);
      }
      await killOnce(faults, live, random);
    }
    const audits = await Promise.all(
      all.map(async (match) => [match.game, await finish(faults, match)]),
    );
    return { audits, rounds: await endLesson() };
  } finally {
    for (const watcher of all.flatMap(({ viewers }) => viewers)) watcher.leave();
  }
}

/** The seed fixes maps, choices and faults, but not how real processes interleave. */
export async function soak({ kills, seed, onShift = (_kills) => {} }) {
  const faults = await startFaults(seed);
  const games = {};
  let classRounds = 0;
  try {
    for (let done = 0; done < kills; done += KILLS_PER_SHIFT) {
      const { audits, rounds } = await shift(
        faults,
        `${seed} ${done}`,
        Math.min(KILLS_PER_SHIFT, kills - done),
      );
      classRounds += rounds;
      for (const [game, checked] of audits) {
        games[game] ??= { matches: 0, commands: 0, ticks: 0, views: 0 };
        for (const [name, count] of Object.entries(checked)) games[game][name] += count;
      }
      onShift(faults.counts.kills);
    }
    return { faults: faults.counts, games, classRounds };
  } finally {
    await faults.stop();
  }
}
