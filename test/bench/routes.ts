// The Worker's own time for its costliest routes. Each is timed in a fresh server, so that the first call is cold.
import { IMAGE } from "../../src/games/worms/rules/figures.ts";
import { many } from "../support/batches.ts";
import { median, table } from "./support/report.ts";
import { withSite } from "./support/site.ts";

const SERVERS = 5;
const CALLS = 20;
const human = { kind: "human" };
const edgesPerRow = 2 * Math.floor(IMAGE.edges / IMAGE.rows / 2);
const image = {
  columns: IMAGE.columns,
  height: 12,
  edges: many(IMAGE.rows, (row) => many(edgesPerRow, (edge) => 100 + edge * 110 + (row % 100))),
};
const id = "a".repeat(32);

const CASES = {
  "List the games": { path: "/api/games" },
  "Play a command": {
    path: `/api/matches/${id}/commands`,
    body: { id: "1", command: { type: "endTurn" } },
  },
  "Create a match": {
    path: "/api/matches",
    body: { game: "realms", seats: [human, human], key: id },
  },
  "Create the largest Worms match": {
    path: "/api/matches",
    body: { game: "worms", seats: [human, human], options: { image }, key: id },
  },
  "Ask for 40 summaries": {
    path: "/api/summaries",
    body: { matches: many(40, () => ({ id, token: id })) },
  },
  "Add a class list of 100": {
    path: "/api/classes/333333/list",
    body: { names: many(100, (n) => `Pupil number ${n}`) },
  },
};

const rows = [];
for (const [Route, { path, body }] of Object.entries(CASES)) {
  const runs = [];
  for (let server = 0; server < SERVERS; server++)
    runs.push(
      await withSite({}, (site) =>
        site.probe("workerTimes", { path, text: body && JSON.stringify(body), calls: CALLS }),
      ),
    );
  const later = runs.flatMap((times) => times.slice(1));
  rows.push({
    Route,
    "First call, median ms": median(runs.map(([first]) => first)),
    "Later calls, mean ms": later.reduce((sum, time) => sum + time, 0) / later.length,
    "Slowest ms": Math.max(...runs.flat()),
  });
}
table("The Worker's own time", rows);
