// Opens the soak's matches, and ends them.
import { languagesOf } from "../../src/engine/match/runner/programs.ts";
import { games } from "../../src/games/index.ts";
import { Random } from "../../src/sdk/game/random.ts";
import { audit, WITHOUT_LEVEL } from "./audit.ts";
import { until } from "./patience.ts";
import { Viewer } from "./viewer.ts";

/** A game is played with the API's defaults, and also with the options of its set-up form if those differ. */
export const SETUPS = games.flatMap((game) => {
  const options = game.paces?.now?.options ?? {};
  return Object.keys(options).length > 0 ? [{ game }, { game, options }] : [{ game }];
});

const SCRIPT_ACTIONS = { worms: "turn 1", beasts: "hide" };

/** Each of these counts in a variable and prints it. The script is suspended inside its loop between turns. */
const COUNTERS = {
  script: (game) => `n := 0; while true { n := n + 1; print n; ${SCRIPT_ACTIONS[game]}; }`,
  python: () => "calls = []\ndef act(view):\n    calls.append(0)\n    print(len(calls))",
  javascript: () => "let n = 0;\nfunction act(view) { console.log(++n); }",
};

/** Connects a client for each of the match's players and for a spectator. Those in `playing` send commands. */
export function attend({ url }, game, match, seed, playing = match.players) {
  const viewers = [...match.players, match.spectator].map(
    (viewer) => new Viewer(url, match.id, viewer),
  );
  for (const [seat, viewer] of viewers.entries())
    if (playing.includes(viewer.direct))
      void viewer.play(game.realTime, Random.seeded(seed, game.id, seat));
  return { ...match, game, viewers };
}

/** Two people, a bot and a program in each language that there is room for. `turn` says which language comes first. */
export async function openMatch(faults, { game, options }, seed, turn) {
  const languages = languagesOf(game);
  const programs = languages.map((_, index) => {
    const language = languages[(turn + index) % languages.length];
    return { kind: "program", name: language, language, program: COUNTERS[language](game.id) };
  });
  // Where a game has teams, the two people are allies.
  const person = { kind: "human", ...(game.teams && { team: 0 }) };
  const seats = [person, person, "easy", ...programs].slice(0, game.seats.max);
  const match = await faults.site.createMatch(game.id, seats, { seed, options });
  return attend(faults, game, match, seed);
}

export const isOver = ({ viewers }) => viewers.some(({ reply }) => reply.value?.status === "over");

export const isPlayed = (match) =>
  isOver(match) || match.viewers.some(({ acknowledged }) => acknowledged.size > 0);

export async function ticksResume({ direct }, { game, id }) {
  const spectator = direct.viewer(id);
  const before = await spectator.read(WITHOUT_LEVEL);
  await until(`${game.id} ticks again`, async () => {
    const { tick, status } = await spectator.read(WITHOUT_LEVEL);
    return tick > before.tick || status === "over";
  });
}

/** Ends a match and audits it. The network stays bad, so clients must find a lost last message by themselves. */
export async function finishMatch(faults, match) {
  const { game, host, viewers } = match;
  for (const watcher of viewers) watcher.rest();
  await host.tryPost("end");
  for (const watcher of viewers) {
    const { version } = await watcher.direct.read();
    await until(
      `a client of ${game.id} catches up`,
      () => !watcher.isSending && watcher.reply.value?.version >= version,
    );
  }
  // From here on, what the server says comes from its disk.
  await faults.reset(match);
  return audit(faults.site, match).catch((cause) => {
    throw new Error(`${game.id}: ${cause.message}`, { cause });
  });
}
