// Plays every game and a class at once under havoc, in shifts, and audits each match at the end of its shift.
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "../../src/sdk/game/random.ts";
import { audit, nothingTakenBack } from "./audit.ts";
import { startHavoc } from "./havoc.ts";
import { startLesson } from "./lesson.ts";
import { Witness } from "./witness.ts";

const KILLS_PER_SHIFT = 10;
/** Only a hang lasts this long. */
const PATIENCE = 120_000;

async function until(what, condition) {
  const deadline = Date.now() + PATIENCE;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
    await sleep(50);
  }
}

/** It runs across turns and keeps a variable, in any game that has programs. */
const PROGRAM = {
  kind: "program",
  name: "Counter",
  program: "n := 0; while true { n := n + 1; print n; }",
};

async function openMatch({ site, url }, game, seed) {
  const seats = ["human", "human", "easy", ...(game.programs ? [PROGRAM] : [])];
  const match = await site.createMatch(game.id, seats, { seed });
  const witnesses = [...match.players, match.spectator].map(
    (viewer) => new Witness(`${url}/api/matches/${match.id}`, viewer),
  );
  for (const seat of match.players.keys())
    void witnesses[seat].play(game.realTime, Random.seeded(seed, game.id, seat));
  return { ...match, game: game.id, realTime: game.realTime, witnesses };
}

const commandsOf = ({ witnesses }) =>
  witnesses.reduce((sum, { acknowledged }) => sum + acknowledged.size, 0);
const isOver = ({ witnesses }) => witnesses.some(({ match }) => match.value?.status === "over");

async function ticksResume({ game, spectator }) {
  const before = await spectator.read();
  await until(`${game} ticks again`, async () => {
    const { tick, status } = await spectator.read();
    return tick > before.tick || status === "over";
  });
}

async function killOnce(havoc, matches, random) {
  for (let blows = random.int(2, 5); blows > 0; blows--) {
    await sleep(random.int(50, 700));
    await havoc[random.chance(0.75) ? "evict" : "reset"](random.pick(matches));
  }
  await sleep(random.int(0, 1000));
  await havoc.kill();
  await Promise.all(matches.map(nothingTakenBack));
  await Promise.all(matches.filter(({ realTime }) => realTime).map(ticksResume));
}

/** The network stays bad, so clients must find a lost last message by themselves. */
async function finish(havoc, match) {
  const { game, host, witnesses } = match;
  for (const witness of witnesses) witness.rest();
  await host.tryPost("end");
  for (const witness of witnesses) {
    const { version } = await witness.direct.read();
    await until(
      `a client of ${game} catches up`,
      () => !witness.isSending && witness.match.value?.version >= version,
    );
  }
  // From here on, what the server says comes from its disk.
  await havoc.reset(match);
  return audit(havoc.site, match).catch((cause) => {
    throw new Error(`${game}: ${cause.message}`, { cause });
  });
}

async function shift(havoc, seed, kills) {
  const random = Random.seeded(seed, "blows");
  const games = await havoc.site.ok("/api/games");
  const live = await Promise.all(games.map((game) => openMatch(havoc, game, seed)));
  const all = [...live];
  const endLesson = await startLesson(havoc.site);
  try {
    await until("every game is played", () =>
      live.every((match) => commandsOf(match) > 0 || isOver(match)),
    );
    for (let kill = 0; kill < kills; kill++) {
      for (const [index, game] of games.entries()) {
        if (!isOver(live[index])) continue;
        live[index] = await openMatch(havoc, game, `${seed} ${kill}`);
        all.push(live[index]);
      }
      await killOnce(havoc, live, random);
    }
    const audits = await Promise.all(
      all.map(async (match) => [match.game, await finish(havoc, match)]),
    );
    return { audits, rounds: await endLesson() };
  } finally {
    for (const witness of all.flatMap(({ witnesses }) => witnesses)) witness.leave();
  }
}

/** The seed fixes maps, choices and faults, but not how real processes interleave. */
export async function soak({ kills, seed, onShift = (_kills) => {} }) {
  const havoc = await startHavoc(seed);
  const games = {};
  let classRounds = 0;
  try {
    for (let done = 0; done < kills; done += KILLS_PER_SHIFT) {
      const { audits, rounds } = await shift(
        havoc,
        `${seed} ${done}`,
        Math.min(KILLS_PER_SHIFT, kills - done),
      );
      classRounds += rounds;
      for (const [game, checked] of audits) {
        games[game] ??= { matches: 0, commands: 0, ticks: 0, views: 0 };
        for (const [name, count] of Object.entries(checked)) games[game][name] += count;
      }
      onShift(havoc.counts.kills);
    }
    return { faults: havoc.counts, games, classRounds };
  } finally {
    await havoc.stop();
  }
}
