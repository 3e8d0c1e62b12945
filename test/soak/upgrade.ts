// Each shift begins as an upgrade: its data folder is the one that release 0.1.0 left in the middle of play.
import assert from "node:assert/strict";
import { gameNamed } from "../../src/engine/lookup.ts";
import { games } from "../../src/games/index.ts";
import { readSet } from "../release/sets.ts";
import { siteOn } from "../support/bundle.ts";
import { member } from "../support/classroom.ts";
import { replayOf } from "../support/replay.ts";
import { attend } from "./matches.ts";
import { until } from "./patience.ts";

const { files, answers } = readSet("0.1.0.live");

/** The options of `startSite` for that folder, on a clock that goes on from the recording. */
export async function upgradedSite() {
  const BEHIND = String(Date.now() - answers.time);
  return { ...(await siteOn("test/soak/worker.ts", "dist/soak-worker.js", { BEHIND })), files };
}

/** A release may add fields, so this keeps of `value` only those that `recorded` has. */
function fieldsOf(recorded, value) {
  if (!(recorded instanceof Object && value instanceof Object)) return value;
  if (Array.isArray(value)) return value.map((item, index) => fieldsOf(recorded[index], item));
  return Object.fromEntries(
    Object.entries(recorded).map(([key, item]) => [key, fieldsOf(item, value[key])]),
  );
}

const assertKept = (value, recorded, message) =>
  assert.deepEqual(fieldsOf(recorded, value), recorded, message);

/** Plays on in the release's running matches. The first seat of the last two has a script that is counting. */
export function inheritMatches(faults, seed) {
  const { site } = faults;
  const inherit = (game, { id, hostToken, tokens, replay }, firstPerson) => {
    const players = tokens.map((token) => site.viewer(id, token));
    const host = site.viewer(id, hostToken);
    const match = { id, host, spectator: site.viewer(id), players, recorded: replay };
    return attend(faults, gameNamed(games, game), match, seed, players.slice(firstPerson));
  };
  return [
    ...answers.games.map(({ game, running }) => inherit(game, running, 0)),
    ...Object.entries(answers.loops).map(([game, match]) => inherit(game, match, 1)),
  ];
}

/** The release's beast is counting in a match that was paused. */
export function resumeInherited({ direct }) {
  const { id, hostToken } = answers.loops.beasts;
  return direct.viewer(id, hostToken).post("resume");
}

/** Call this once the inherited matches are over. */
export async function auditUpgrade({ direct }, inherited) {
  for (const { game, players, recorded } of inherited) {
    const replay = (await replayOf(players[0], "after=0")).slice(0, recorded.length);
    assertKept(replay, recorded, `${game.id}: The upgrade changed what had been played`);
  }
  const { code, teacher: token, table } = answers.contest;
  const teacher = member(direct, code, token);
  await until("the old contest ends", async () => (await teacher.read()).round.status === "over");
  assertKept(await teacher.get("rounds/1"), table, "The upgrade changed a contest's table");
  return { upgrades: 1, upgradedMatches: inherited.length };
}
