import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { frameAt, stillFrame } from "../../../src/games/craters/board/animation/frame.ts";
import { scheduleOf } from "../../../src/games/craters/board/animation/schedule.ts";
import { craters } from "../../../src/games/craters/index.ts";
import { LANDSCAPES, WEAPON_NAMES } from "../../../src/games/craters/rules/figures.ts";
import { materialOf, piecesOf } from "../../../src/games/craters/rules/pieces.ts";
import { Ground, groundOf } from "../../../src/games/craters/rules/terrain/ground.ts";
import { SPECTATOR } from "../../../src/sdk/game/viewers.ts";
import { matchWith } from "./fixture.ts";

/** No command takes more steps than this, which is a minute on screen. */
const MOST_STEPS = 3750;
const between = (min, max) => fc.integer({ min, max });
const direction = fc.constantFrom("left", "right");
/** A shot's x and y are counted from the active worm. */
const shot = fc.record({
  type: fc.constant("fire"),
  weapon: fc.constantFrom(...WEAPON_NAMES),
  angle: between(-180, 180),
  power: between(1, 100),
  fuse: between(1, 5),
  x: between(-120, 120),
  y: between(-90, 30),
});
const command = fc.oneof(
  { weight: 6, arbitrary: shot },
  fc.record({ type: fc.constant("walk"), direction, steps: between(1, 120) }),
  fc.record({ type: fc.constant("jump"), direction }),
  fc.constant({ type: "endTurn" }),
);
const matches = fc.record({
  landscape: fc.constantFrom(...LANDSCAPES),
  seed: fc.nat(),
  commands: fc.array(command, { minLength: 40, maxLength: 40 }),
});

/** Plays random commands on a crowded map, and calls `check` after each one that is accepted. */
function playRandomly({ landscape, seed, commands }, check) {
  const options = {
    landscape,
    weapons: "endless",
    mines: 8,
    barrels: 8,
    crates: "many",
    floodRound: 4,
  };
  const match = new LocalMatch(craters, options, [{}, {}, {}], `${seed}`);
  for (const asked of commands) {
    if (match.result) return;
    const before = structuredClone(match.view(SPECTATOR));
    const { x, y } = before.worms[before.turn.worm];
    const placed =
      asked.type === "fire" ? { ...asked, x: Math.max(0, x + asked.x), y: y + asked.y } : asked;
    const { events } = match.apply(before.turn.seat, placed);
    if (events) check(match, before, events);
  }
}

const RUNS = { seed: 19, numRuns: Number(process.env.RUNS ?? 25) };

test("every shot comes to rest, with no worm or item inside the ground, in the air or under water", async () => {
  const weapons = new Set();
  const property = fc.property(matches, (random) =>
    playRandomly(random, ({ state, level }, before, events) => {
      const ground = groundOf({ ...level }, state);
      const misplaced = piecesOf({ world: state }).filter((piece) => {
        const { radius } = materialOf(piece);
        return (
          ground.blocks(piece.x, piece.y, radius) ||
          !ground.supports(piece, radius) ||
          piece.y > state.water
        );
      });
      expect(misplaced).toEqual([]);
      expect(state.clock - before.clock).toBeLessThan(MOST_STEPS);
      expect(Object.values(state.worms).filter(({ hp }) => hp <= 0)).toEqual([]);
      for (const { weapon } of events) if (weapon) weapons.add(weapon);
    }),
  );
  await fc.assert(property, RUNS);
  expect(weapons.size).toBe(WEAPON_NAMES.length);
});

test("the animation of any command ends in the next view", async () => {
  const visible = ({ worms, items, changes, water, wind }) => ({
    worms: Object.values(worms).map(({ id, x, y, hp }) => [id, x, y, hp]),
    items: Object.values(items).map(({ id, x, y }) => [id, x, y]),
    ...{ changes, water, wind },
  });
  const property = fc.property(matches, (random) =>
    playRandomly(random, (match, before, events) => {
      const schedule = scheduleOf(events);
      const last = frameAt(before, schedule, schedule.length);
      expect(visible(last)).toEqual(visible(stillFrame(match.view(SPECTATOR))));
    }),
  );
  await fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 5 });
});

test("the damage shows only after the worm has landed, and after a pause", () => {
  const match = matchWith([
    [0, 300],
    [1, 450],
  ]);
  const before = structuredClone(craters.view(match.state, SPECTATOR));
  const schedule = scheduleOf(match.fire("bazooka", { angle: 2, power: 100 }));
  const { start } = schedule.entries.find(({ event }) => event.type === "hurt");
  expect(frameAt(before, schedule, start - 300).worms[2]).toMatchObject({
    x: match.state.worms[2].x,
    hp: 100,
  });
  expect(frameAt(before, schedule, start + 500).worms[2].hp).toBe(50);
});

test("craters and girders change exactly the cells that they cover", async () => {
  const change = fc.record({
    kind: fc.constantFrom("crater", "girder"),
    x: between(0, 23),
    y: between(0, 23),
    radius: between(1, 7),
  });
  const property = fc.property(fc.array(change, { maxLength: 8 }), (changes) => {
    const ground = new Ground(Array(24).fill([4, 20]));
    for (const one of changes) ground.apply(one);
    for (let cell = 0; cell < 24 * 24; cell++) {
      const [x, y] = [cell % 24, Math.floor(cell / 24)];
      const last = changes.findLast(
        (one) => (one.x - x) ** 2 + (one.y - y) ** 2 <= one.radius ** 2 + one.radius,
      );
      if (ground.isSolid(x, y) !== (last ? last.kind === "girder" : x >= 4 && x < 20)) return false;
    }
    return true;
  });
  await fc.assert(property, { seed: 3 });
});
