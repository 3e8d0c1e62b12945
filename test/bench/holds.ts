// The longest that one alarm keeps its object busy, with the costliest programs that are legal.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { IMAGE, SCENE } from "../../src/games/worms/rules/figures.ts";
import { SCRIPT_LIMITS } from "../../src/programs/script/words.ts";
import { many } from "../support/batches.ts";
import { createClass } from "../support/classroom.ts";
import { CODE } from "./support/programs.ts";
import { median, table } from "./support/report.ts";
import { withSite } from "./support/site.ts";

const WATCHED = 8000;
/** Long enough that a real-time match wakes from many patches. */
const PLAYED = 40_000;
const SIZE = 32_000;
const example = (name) => readFileSync(`examples/${name}.txt`, "utf8");

/** As many pieces as fit a program. `number` keeps programs apart, so that none is compiled for another. */
function filled(number, before, piece, after) {
  let text = `// ${number}\n${before}`;
  for (let index = 0; text.length < SIZE; index++) text += piece(index);
  return text + after;
}

const name = (index) => `v${index.toString(36)}`;
const searching = (n) => filled(n, "while true x := true", () => "==searchobj 0", ";");
const summing = (n) => filled(n, "while true x := 0", () => "+1", ";");
/** As many variables as are kept, in a program that a long comment fills up. */
const assigning = (before, value, after) => (n) =>
  filled(
    n,
    `${before}${many(SCRIPT_LIMITS.variables - 1, (index) => `${name(index)}:=${value};`).join("")}${after}//`,
    () => Math.random().toString(36),
    "",
  );
const naming = assigning("", "self", "while true {}");
const changing = assigning("while true {", "random", "}");
const printing = (n) => `// ${n}\nwhile true print random;`;

const floor = many(200, (row) => (row < 150 ? "." : "#").repeat(1000));
const crowded = (radius) => ({
  scene: {
    map: floor,
    worms: many(SCENE.worms, (n) => ({
      x: 20 + n * 24,
      y: 50 + radius,
      radius,
      heading: 0,
      hp: 1e9,
      team: n % 10,
    })),
    food: many(SCENE.food, (n) => ({ x: 1 + n * 4.9, y: 50.2 })),
  },
});
/** The finest picture: a floor under a sky of specks, with all the edges that a picture may have. */
const specks = (row) => many(12, (n) => 100 + n * 240 + (row % 200)).flatMap((x) => [x, x + 1]);
const fine = {
  worms: 4,
  image: {
    columns: IMAGE.columns,
    height: 12,
    edges: many(IMAGE.rows, (row) =>
      row > 1400 ? [0, IMAGE.columns] : row < 1000 ? specks(row) : [],
    ),
  },
};

const match = (game, seats, program, options, language) => async (site) => {
  const { spectator, id } = await site.createMatch(
    game,
    many(seats, () => "human"),
    { options, join: 0 },
  );
  for (let seat = 0; seat < seats; seat++)
    await spectator.post("join", { name: `P${seat}`, program: program(seat), language });
  await sleep(game === "beasts" ? PLAYED : WATCHED);
  await site.probe("evict", { id });
  const asked = performance.now();
  await site.ok("/api/summaries", { body: { matches: [{ id }] } });
  const woken = performance.now();
  await spectator.get("replay?after=90");
  return [woken - asked, performance.now() - woken];
};

const contest =
  (game, pupils, program, { watch = false, language = undefined } = {}) =>
  async (site) => {
    const group = await createClass(site, pupils);
    for (const [index, pupil] of group.pupils.entries())
      await pupil.post("handin", { game, source: program(index), language });
    await group.teacher.post("start", { number: 1, game, kind: "contest" });
    if (!watch) return;
    await group.teacher.post("end");
    await site.probe("holds");
    await group.teacher.post("watch", { round: 1, group: 0 });
  };

const CASES = {
  "Worms, 240 objects, 32 KB of searches": match("worms", 10, searching, crowded(0.3)),
  "Worms, 40 worms with 1,000 variables": match("worms", 10, naming, crowded(0.3)),
  "Worms, giants that fire without end": match(
    "worms",
    10,
    () => "turn 1; while true fire;",
    crowded(10),
  ),
  "Worms, giants that walk without end": match(
    "worms",
    10,
    () => "while true { move; turn 3.1; }",
    crowded(10),
  ),
  "Worms, the finest picture": match(
    "worms",
    10,
    () => "while true { turn 0.1; move; fire; }",
    fine,
  ),
  "Beasts, 52 sums of 32 KB": match("beasts", 52, summing),
  "Beasts, 52 times 1,000 changing variables": match("beasts", 52, changing),
  "Beasts, 52 that print without end": match("beasts", 52, printing),
  ...Object.fromEntries(
    Object.entries(CODE).flatMap(([language, { title, endless, hoarding }]) =>
      Object.entries({ "endless loops": endless, hoarders: hoarding }).map(([kind, source]) => [
        `Beasts, 52 ${title} ${kind}`,
        match("beasts", 52, (n) => source + "\n".repeat(n), {}, language),
      ]),
    ),
  ),
  "Contest of 100 example worms": contest(
    "worms",
    100,
    (n) => `// ${n}\n${example("worms/veteran")}`,
  ),
  "Contest of 100 searching worms": contest("worms", 100, searching),
  "Contest of 100 example beasts": contest(
    "beasts",
    100,
    (n) => `// ${n}\n${example("beasts/champion")}`,
  ),
  "Contest of 100 summing beasts": contest("beasts", 100, summing),
  ...Object.fromEntries(
    ["Realms", "Village"].flatMap((title) => {
      const game = title.toLowerCase();
      const contender = readFileSync(`examples/${game}/contender.py`, "utf8");
      return Object.entries({ examples: contender, "endless loops": CODE.python.endless }).map(
        ([kind, source]) => [
          `Contest of 20 Python ${kind} in ${title}`,
          contest(game, 20, (n) => source + "\n".repeat(n), { language: "python" }),
        ],
      );
    }),
  ),
  "Watching 52 summing beasts of a contest": contest("beasts", 52, summing, { watch: true }),
};

const rows = [];
for (const [title, start] of Object.entries(CASES)) {
  if (!title.includes(process.env.CASE ?? "")) continue;
  await withSite({}, async (site) => {
    const [waking = "", paging = ""] = (await start(site)) ?? [];
    await sleep(WATCHED);
    const holds = await site.probe("holds");
    rows.push({
      Case: title,
      Alarms: holds.length,
      "Median ms": median(holds),
      "Longest ms": Math.max(...holds),
      "Ms to wake": waking,
      "Ms for a page of the replay": paging,
    });
  });
}
table("How long an alarm holds its object", rows);
