import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../../support/browser.ts";

/** Opens a blank page in which `window.sdk` holds what `contents` exports. */
async function pageWith(contents) {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: "src/sdk/board" },
    bundle: true,
    globalName: "sdk",
    jsx: "automatic",
    jsxImportSource: "preact",
    loader: { ".css": "empty" },
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.addStyleTag({ path: "src/sdk/board/styles/board.css" });
  return page;
}

/** Runs in the page. It draws each frame both through a layer and directly, and compares the pixels. */
function compare({ frames, opaque }) {
  const newContext = () =>
    Object.assign(document.createElement("canvas"), { width: 800, height: 500 }).getContext("2d");
  const [layer, kept, direct] = [
    new window.sdk.CachedLayer({ opaque }),
    newContext(),
    newContext(),
  ];
  return frames.map(({ left, top, zoom, blue }) => {
    // Every other square is left clear, so that a tile's old content would show through.
    const paint = (ctx, area) => {
      for (let y = Math.floor(area.top); y < area.bottom; y++) {
        for (let x = Math.floor(area.left); x < area.right; x++) {
          ctx.fillStyle = `rgb(${(x * 7) & 255} ${(y * 7) & 255} ${blue})`;
          if (opaque || (x + y + blue) % 2 === 0) ctx.fillRect(x, y, 1, 1);
        }
      }
    };
    for (const ctx of [kept, direct]) {
      ctx.reset();
      ctx.setTransform(zoom, 0, 0, zoom, -left, -top);
    }
    let paints = 0;
    layer.draw(kept, blue, (ctx, area) => {
      paints++;
      paint(ctx, area);
    });
    paint(direct, { left: -70, top: -70, right: 70, bottom: 70 });
    return { same: kept.canvas.toDataURL() === direct.canvas.toDataURL(), paints };
  });
}

test.each([false, true])(
  "a layer shows what painting would, and a short pan or a return paints nothing (opaque: %s)",
  async (opaque) => {
    const page = await pageWith(`export { CachedLayer } from "./viewport/cached-layer.ts";`);
    const start = { left: 10, top: 10, zoom: 50, blue: 0 };
    const frames = [
      start,
      start,
      { ...start, left: 20, top: 20 },
      { ...start, left: 40, top: 90 },
      { ...start, left: 383, top: 384 },
      start,
      { ...start, left: -1, top: -900 },
      { ...start, left: 1546 },
      start,
      { ...start, blue: 255 },
      { ...start, blue: 255 },
      { ...start, blue: 255, zoom: 70 },
      { ...start, blue: 255, zoom: 70 },
    ];
    const results = await page.evaluate(compare, { frames, opaque });
    expect(results.map(({ same }) => same)).toEqual(frames.map(() => true));
    expect([results[3].paints, results[5].paints]).toEqual([0, 0]);
    expect(results[2].paints, "a first pan paints only one new row and column").toBe(6);
    expect(results[1].paints === 0).toBe(opaque);
  },
);

test("a chart's scale is not cut off, however long its numbers", async () => {
  const page = await pageWith(
    `export { Chart } from "./panels/Chart.tsx"; export { h, render } from "preact";`,
  );
  await page.addStyleTag({ content: `body { font-family: "DejaVu Sans" }` });
  for (const most of [8, 30_157, 88_888_888]) {
    const starts = await page.evaluate((most) => {
      const { Chart, h, render } = window.sdk;
      const lines = [{ label: "Gold", seat: 0, values: [0, most] }];
      render(h(Chart, { title: "Worth", lines }), document.body);
      return [...document.querySelectorAll("text")].map((text) => text.getBBox().x);
    }, most);
    expect(starts).toHaveLength(5);
    expect(Math.min(...starts)).toBeGreaterThanOrEqual(0);
  }
});

test("a paused replay takes no further step, however late the page is painted", async () => {
  const page = await pageWith(
    `export { Scrubber } from "../../client/features/replay/Scrubber.tsx"; export { h, render, options } from "preact";`,
  );
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.evaluate(() => {
    const { Scrubber, h, render, options } = window.sdk;
    // Preact runs effects after a paint, and here the test says when that is.
    options.requestAnimationFrame = (flush) => Object.assign(window, { flush });
    const snapshots = [0, 1, 2].map((view) => ({ view, events: [] }));
    render(h(Scrubber, { board: { Board: () => null }, snapshots, players: [] }), document.body);
    window.flush();
  });
  await page.getByRole("button", { name: "Pause" }).dispatchEvent("click");
  await page.clock.runFor(1000);
  expect(await page.getByRole("slider").inputValue()).toBe("0");
});
