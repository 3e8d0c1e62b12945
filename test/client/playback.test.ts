import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Playback } from "../../src/client/features/match/playback.ts";

let isMotionReduced = false;

beforeEach(() => {
  isMotionReduced = false;
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false, querySelector: () => null });
  vi.stubGlobal("matchMedia", () => ({ matches: isMotionReduced }));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Each frame has one event, which is the length of its animation. */
const frame = (version, length, deadline = null) => ({
  match: { version, view: { version }, deadline },
  events: [length],
});

function started(settings) {
  const playback = Object.assign(
    new Playback(),
    { durationOf: ([length = 0]) => length },
    settings,
  );
  playback.push(frame(0, 0));
  return playback;
}

const durationShown = (playback) => playback.shown.value.transition.duration;

test.each([
  ["no deadline", null, 4500],
  ["a deadline tomorrow", 86_400_000, 4500],
  ["a deadline in a minute", 60_000, 1800],
])("with %s, five long shots are sped up no more than is allowed", (_, timeLeft, duration) => {
  const playback = started({ maxSpeedUp: 2 });
  const deadline = timeLeft && Date.now() + timeLeft;
  playback.push(...[1, 2, 3, 4, 5].map((version) => frame(version, 9000, deadline)));
  expect(durationShown(playback)).toBe(duration);
});

test("an animation that the board began early goes on from there, and the next one starts afresh", () => {
  const shownSince = performance.now();
  const playback = started();
  playback.shownSince = shownSince;
  vi.advanceTimersByTime(300);
  playback.push(frame(1, 1000), frame(2, 1000));
  expect(playback.shown.value.transition.startedAt).toBe(shownSince);
  vi.advanceTimersByTime(700);
  expect(playback.shown.value).toMatchObject({
    match: { version: 2 },
    transition: { startedAt: shownSince + 1000 },
  });
});

test("a skip forgets an animation that the board began early", () => {
  const playback = started();
  playback.shownSince = performance.now();
  playback.skip();
  vi.advanceTimersByTime(300);
  playback.push(frame(1, 1000));
  expect(playback.shown.value.transition.startedAt).toBe(performance.now());
});

test("a frame counts as played only once its animation has ended", () => {
  const played = [];
  const playback = started({ onPlayed: ({ version }) => played.push(version) });
  playback.push(frame(1, 1000));
  vi.advanceTimersByTime(999);
  expect(played).not.toContain(1);
  vi.advanceTimersByTime(1);
  expect(played).toContain(1);
});

test("with reduced motion, a long shot is a still picture that soon gives way", () => {
  isMotionReduced = true;
  const playback = started();
  playback.push(frame(1, 8000));
  expect([durationShown(playback), playback.moving.value]).toEqual([0, true]);
  vi.advanceTimersByTime(1500);
  expect(playback.moving.value).toBe(false);
});
