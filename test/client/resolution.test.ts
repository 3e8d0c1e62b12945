import { afterEach, expect, test, vi } from "vitest";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a map gets half its pixels after many slow frames, but not after a few, and keeps to that", async () => {
  vi.resetModules();
  const { pixelRatio, sharpPixelRatio, timeFrame } = await import(
    "../../src/sdk/board/viewport/resolution.ts"
  );
  vi.stubGlobal("devicePixelRatio", 3);
  vi.useFakeTimers({ toFake: ["setTimeout", "performance"] });
  const paint = (frames, milliseconds) => {
    for (let frame = 0; frame < frames; frame++) {
      timeFrame(performance.now() - milliseconds);
      vi.runAllTimers();
    }
  };
  for (let round = 0; round < 5; round++) {
    paint(8, 60);
    paint(8, 5);
  }
  expect(pixelRatio()).toBe(2);
  paint(12, 60);
  paint(100, 5);
  expect((pixelRatio() / 2) ** 2).toBeCloseTo(0.5, 1);
  expect(sharpPixelRatio()).toBe(2);
});
