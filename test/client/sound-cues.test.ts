import { expect, test } from "vitest";
import { sounds as realms } from "../../src/games/realms/board/sounds.ts";
import { sounds as worms } from "../../src/games/worms/board/sounds.ts";
import { HOP, IMPACT } from "../../src/sdk/board/animation/motions.ts";
import { arrange } from "../../src/sdk/board/sound/arrange.ts";

function realmsCues(...events) {
  const unit = { owner: 0, hp: 10 };
  const view = {
    size: 8,
    terrain: ".".repeat(64),
    units: { 0: unit, 3: unit },
    castles: {},
    buildings: {},
    resources: {},
    ruins: {},
  };
  return realms({ transition: { before: view, view, events } });
}

const MOVE = { type: "moved", unit: { owner: 0 }, path: [0, 1, 2] };
const KILL = { type: "hit", from: 2, at: 3, target: "unit", damage: 10, hp: 0 };

test("in Realms each hop sounds as it lands, and a blow at its impact", () => {
  expect(realmsCues(MOVE, KILL)).toEqual([
    [HOP, "hop"],
    [2 * HOP, "hop"],
    [2 * HOP + IMPACT, "blow"],
    [2 * HOP + IMPACT + 120, "death"],
  ]);
});

test("an arrow sounds as it leaves and as it lands", () => {
  expect(realmsCues({ ...KILL, from: 0, hp: 4 })).toEqual([
    [0, "arrow"],
    [IMPACT, "pierce"],
  ]);
});

test("in Worms a shot is heard before its damage", () => {
  const events = [
    { type: "fired", flight: { seconds: 1 } },
    { type: "hp", change: -5 },
  ];
  expect(worms({ transition: { events } })).toEqual([
    [0, "shot"],
    [860, "blow"],
  ]);
});

test("a transition that is sped up keeps its sounds in step", () => {
  expect(
    arrange(
      [
        [800, "blow"],
        [0, "hop"],
        [400, "hop"],
      ],
      0.5,
    ),
  ).toEqual([
    [0, "hop"],
    [200, "hop"],
    [400, "blow"],
  ]);
});

test("without animation, the last three different sounds play in quick succession", () => {
  expect(arrange(realmsCues(MOVE, KILL, { type: "fell", seat: 1 }), 0)).toEqual([
    [0, "blow"],
    [50, "death"],
    [100, "fall"],
  ]);
});

test("dozens of events in a tick sound once for each kind", () => {
  const cues = Array.from({ length: 60 }, (_, index) => [0, index % 2 ? "death" : "recruit"]);
  expect(arrange(cues, 1)).toEqual([
    [0, "recruit"],
    [50, "death"],
  ]);
});

test("an alarm is heard in the busiest tick", () => {
  const cues = ["alarm", "blow", "death", "recruit", "build"].map((sound) => [0, sound]);
  expect(arrange(cues, 1).map(([, sound]) => sound)).toEqual([
    "alarm",
    "death",
    "recruit",
    "build",
  ]);
});
