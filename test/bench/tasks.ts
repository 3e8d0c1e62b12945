// How long the teacher's grid takes to open for the largest class, in which everyone has solved every puzzle.
import { partsOf } from "../../src/client/features/classroom/teacher/settings/class-file.ts";
import { CLASS_FILE } from "../../src/engine/classroom/file-format.ts";
import { LIMITS } from "../../src/engine/limits.ts";
import { inTeachingOrder } from "../../src/engine/puzzles/worlds.ts";
import { puzzleSets } from "../../src/games/index.ts";
import { UNITS } from "../../src/sdk/game/puzzles.ts";
import { LAPTOP, launchBrowser } from "../support/browser.ts";
import { createClass } from "../support/classroom.ts";
import { startSite } from "../support/site.ts";
import { puzzle, SOLUTION } from "../support/tasks.ts";
import { median, table } from "./support/report.ts";

const RUNS = 5;
const ATTEMPTS = 3;

/** The class is imported, because the rate limit on hand-ins would make filling it take minutes. */
function finishedClass() {
  const at = Date.now();
  const pupils = Array.from({ length: LIMITS.pupils }, (_, index) => ({
    id: index + 1,
    name: `Pupil ${index + 1}`,
    realName: `Real Name ${index + 1}`,
  }));
  const tasks = inTeachingOrder(puzzleSets).map(({ id, unit }, index) => ({
    id: index + 1,
    batch: UNITS.indexOf(unit) + 1,
    goal: puzzle(id),
    ...{ due: null, notation: null, hidden: false, setAt: at, outOf: 3 },
  }));
  const cells = pupils.flatMap(({ id: pupil }) => tasks.map(({ id: task }) => ({ pupil, task })));
  const result = { stars: 3, bonuses: [true, true] };
  const summary = { attempts: ATTEMPTS, stars: 3, triedAt: at, solvedAt: at, latest: result };
  const program = { source: SOLUTION, language: "python" };
  const attempts = cells.flatMap((cell) =>
    Array.from({ length: ATTEMPTS }, (_, index) => ({
      ...cell,
      number: index + 1,
      at,
      program,
      result,
    })),
  );
  return {
    ...CLASS_FILE,
    pupils,
    tasks,
    progress: cells.map((cell) => ({ ...cell, ...summary })),
    attempts,
  };
}

/** This runs in the page. It notes when the frame with the last of the solved cells has been painted. */
function watchForGrid(cells) {
  window.gridShown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.querySelectorAll(".task-grid .solved").length < cells) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

const [site, browser] = await Promise.all([startSite(), launchBrowser()]);
try {
  const file = finishedClass();
  const cells = file.progress.length;
  const { code, teacher } = await createClass(site, 0);
  for (const part of partsOf(file)) await teacher.post("import", part);
  const times = {
    "The grid's request": [],
    "From the link, with an empty cache": [],
    "From the Lesson tab": [],
  };
  const [request, fromLink, fromTab] = Object.values(times);
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await teacher.get("tasks/grid");
    request.push(performance.now() - start);

    const context = await browser.newContext({ ...LAPTOP, baseURL: site.url });
    await context.addInitScript(watchForGrid, cells);
    const page = await context.newPage();
    await page.goto(`/c/${code}/teacher/tasks#key=${teacher.token}`);
    fromLink.push(await page.evaluate("gridShown"));

    await page.goto(`/c/${code}/teacher/lesson`);
    await page.getByRole("button", { name: "Start", exact: true }).waitFor();
    const tapped = await page.locator('.tabs [href$="/tasks"]').evaluate((link) => {
      link.click();
      return performance.now();
    });
    fromTab.push((await page.evaluate("gridShown")) - tapped);
    await context.close();
  }
  table(
    `The grid of ${file.pupils.length} pupils by ${file.tasks.length} tasks`,
    Object.entries(times).map(([Case, ms]) => ({
      Case,
      "Median ms": median(ms),
      "Longest ms": Math.max(...ms),
    })),
  );
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
