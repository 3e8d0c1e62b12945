// Plays every game, a class and a club at once while faults are injected, in shifts, and audits them at the end of each.
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "../../src/sdk/game/random.ts";
import { nothingTakenBack } from "./audit.ts";
import { openClub } from "./club.ts";
import { noFaults, startFaults } from "./faults.ts";
import { openLesson } from "./lesson.ts";
import { finishMatch, isOver, isPlayed, openMatch, SETUPS, ticksResume } from "./matches.ts";
import { until } from "./patience.ts";
import { auditUpgrade, inheritMatches, resumeInherited, upgradedSite } from "./upgrade.ts";

const KILLS_PER_SHIFT = 50;
const WHOLE_KILL_EVERY = 10;
/** These kills follow straight on a restart, while the server is still working off the one before. */
const EARLY_KILL_EVERY = 3;
/** The first kill of a shift comes within this long, while the stored matches are being migrated. */
const UPGRADE_TIME = 500;

/** Evicts and resets a few objects, and meanwhile waits until every real-time match has ticked. */
async function disturb(faults, matches, groups, random) {
  const blow = async () => {
    for (let blows = random.int(2, 5); blows > 0; blows--) {
      await sleep(random.int(50, 400));
      if (random.chance(0.6)) await faults.evict(random.pick(matches));
      else await faults.reset(random.pick(random.chance(0.6) ? matches : groups));
    }
  };
  const ticking = matches.filter(({ game }) => game.realTime);
  await Promise.all([blow(), ...ticking.map((match) => ticksResume(faults, match))]);
}

async function killAndCheck(faults, matches, kill) {
  await faults.kill(kill % WHOLE_KILL_EVERY === 1);
  await Promise.all(matches.map(nothingTakenBack));
}

/** Adds each match that it opens to `all`. Returns what was checked, with the game if it belongs to one. */
async function playShift(faults, all, seed, kills) {
  const random = Random.seeded(seed, "blows");
  const inherited = inheritMatches(faults, seed);
  all.push(...inherited);
  await sleep(random.int(0, UPGRADE_TIME));
  await killAndCheck(faults, inherited, 0);
  await resumeInherited(faults);

  const firstLanguage = random.int(0, 5);
  const open = async (setup, index, round) => {
    const match = await openMatch(faults, setup, `${seed} ${round}`, firstLanguage + index + round);
    all.push(match);
    return match;
  };
  const live = await Promise.all(SETUPS.map((setup, index) => open(setup, index, 0)));
  const groups = [await openLesson(faults), await openClub(faults, Random.seeded(seed, "club"))];
  const objects = groups.map(({ object }) => object);

  async function play() {
    await until("every game is played", () => live.every(isPlayed));
    for (let kill = 1; kill < kills; kill++) {
      for (const [index, setup] of SETUPS.entries())
        if (isOver(live[index])) live[index] = await open(setup, index, kill);
      const matches = [...live, ...inherited];
      if (kill % EARLY_KILL_EVERY > 0) await disturb(faults, matches, objects, random);
      await killAndCheck(faults, matches, kill);
    }
    faults.endKills();
    const checked = await Promise.all(
      all.map(async (match) => [await finishMatch(faults, match), match.game.id]),
    );
    return [...checked, [await auditUpgrade(faults, inherited)]];
  }

  const [ofMatches, ...ofGroups] = await Promise.all([play(), ...groups.map(({ work }) => work())]);
  return [...ofMatches, ...ofGroups.map((counts) => [counts])];
}

function addTo(totals, counts) {
  for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
}

/** The seed fixes maps, choices and faults, but not how real processes interleave. */
export async function soak({ kills, seed, onShift = (_report) => {} }) {
  const report = { faults: noFaults(), games: {}, others: {} };
  for (let done = 0; done < kills; done += KILLS_PER_SHIFT) {
    const shiftSeed = `${seed} ${done}`;
    const faults = await startFaults(await upgradedSite(), shiftSeed, report.faults);
    const all = [];
    try {
      const count = Math.min(KILLS_PER_SHIFT, kills - done);
      for (const [counts, game] of await playShift(faults, all, shiftSeed, count)) {
        if (game) report.games[game] ??= {};
        addTo(report.games[game] ?? report.others, counts);
      }
    } finally {
      for (const watcher of all.flatMap(({ viewers }) => viewers)) watcher.leave();
      await faults.stop();
    }
    onShift(report);
  }
  return report;
}
