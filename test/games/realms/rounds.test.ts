import { describe, expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { realms } from "../../../src/games/realms/index.ts";
import { composeWave } from "../../../src/games/realms/rules/combat/waves.ts";
import { FIGURES } from "../../../src/games/realms/rules/figures.ts";
import { distance, entries } from "../../../src/sdk/game/grid.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import { castle, cell, HOME, monster, position, RIVAL, SIZE, soldier } from "./fixture.ts";

describe("monsters", () => {
  test("a wave is announced in round 4, lands 4 to 6 cells away in round 5, and is the same for every seat", () => {
    const realm = position({ round: 3, options: { waves: "normal" } });
    realm.endRound();
    const [mine, theirs] = [0, 1].map((seat) => realm.view(seat).me.wave);
    expect(mine).toMatchObject({ round: 5, monsters: ["wolf"] });
    expect(theirs.monsters).toEqual(mine.monsters);
    expect(realm.state.units).toEqual({});
    realm.endRound();
    const distances = entries(realm.state.units).map(([at, { prey }]) =>
      distance(SIZE, at, [HOME, RIVAL][prey]),
    );
    expect(distances.map((far) => far >= 4 && far <= 6)).toEqual([true, true]);
  });

  test("options set how often waves come, and how strong the first is", () => {
    const realm = position({ options: { waves: "normal", waveEvery: 3, firstWave: 3 } });
    realm.endRound();
    expect(realm.me.wave).toMatchObject({ round: 3, monsters: ["ogre"] });
  });

  test("wave k is worth 2k, with ogres from wave 3, and all three kinds come", () => {
    const random = Random.seeded("waves");
    const kinds = new Set();
    for (const number of [1, 2, 3, 4, 5, 6, 2, 6, 6]) {
      const wave = composeWave(FIGURES, number, 2, random);
      expect(wave.reduce((sum, kind) => sum + FIGURES.units[kind].stars, 0)).toBe(2 * number);
      expect(wave.includes("ogre")).toBe(number >= 3);
      for (const kind of wave) kinds.add(kind);
    }
    expect(kinds.size).toBe(3);
  });

  test.each([
    ["wolf", 2],
    ["ogre", 1],
    ["wyvern", 3],
  ])("a %s marches %i toward the capital, after the seats have acted", (kind, move) => {
    const realm = position({ units: { [cell(9, 3)]: monster(kind) } });
    realm.play({ type: "endTurn" });
    expect(Object.keys(realm.state.units)).toEqual([String(cell(9, 3))]);
    realm.play({ type: "endTurn" });
    expect(distance(SIZE, entries(realm.state.units)[0][0], HOME)).toBe(6 - move);
  });

  test("a monster must kill the garrison first; its killer earns the bounty", () => {
    const realm = position({ units: { [HOME]: soldier("infantry"), [HOME + 1]: monster("wolf") } });
    realm.endRound();
    expect([realm.state.castles[HOME].hp, realm.state.units[HOME].hp]).toEqual([10, 9]);
    const { stars } = realm.me;
    realm.play({ type: "attack", from: HOME, to: HOME + 1 });
    expect(realm.me.stars).toBe(stars - 1 + 2);
  });

  test("an ogre hits buildings twice as hard, and a razed capital puts its seat out", () => {
    const realm = position({ units: { [HOME + 1]: monster("ogre") } });
    realm.endRound();
    expect(realm.state.castles[HOME]).toBeUndefined();
    expect(realms.result(realm.state)).toEqual({ ranks: [2, 1], reason: "monsters" });
  });
});

describe("the end", () => {
  const outpost = cell(12, 3);
  const captureCapital = (defeat) => {
    const castles = { [RIVAL]: castle(1, 1, { capital: true, hp: 0 }), [outpost]: castle(1) };
    const realm = position({
      options: { defeat },
      castles,
      units: { [RIVAL - 1]: soldier("infantry") },
    });
    realm.play({ type: "capture", from: RIVAL - 1, to: RIVAL });
    return realm.state;
  };

  test("by default a captured capital ends its realm, whose castles turn neutral", () => {
    const state = captureCapital(undefined);
    expect([realms.result(state), state.castles[outpost].owner]).toEqual([
      { ranks: [1, 2], reason: "conquest" },
      null,
    ]);
  });

  test("with `total`, the oldest other castle becomes the capital", () => {
    const state = captureCapital("total");
    expect([realms.result(state), state.castles[outpost].capital]).toEqual([null, true]);
  });

  test("a seat with no castle is out when its last soldier dies", () => {
    const units = {
      [RIVAL - 1]: soldier("infantry"),
      [cell(8, 8)]: soldier("infantry"),
      [cell(8, 9)]: soldier("infantry", 1, { hp: 1 }),
    };
    const realm = position({
      options: { defeat: "total" },
      castles: { [RIVAL]: castle(1, 1, { capital: true, hp: 0 }) },
      units,
    });
    realm.play({ type: "capture", from: RIVAL - 1, to: RIVAL });
    expect(realms.result(realm.state)).toBeNull();
    realm.play({ type: "attack", from: cell(8, 8), to: cell(8, 9) });
    expect(realms.result(realm.state).ranks).toEqual([1, 2]);
  });

  test("after round 30 the best of castles x 100 + soldiers x 20 + points x 5 wins", () => {
    const realm = position({
      round: 29,
      castles: { [outpost]: castle(0) },
      units: { [cell(8, 8)]: soldier("guard", 1) },
    });
    realm.state.realms[1].collected = 17;
    realm.endRound();
    expect(realms.result(realm.state)).toBeNull();
    realm.endRound();
    expect(realm.state.history[30]).toEqual([200, 205]);
    expect(realms.result(realm.state)).toEqual({ ranks: [2, 1], reason: "limit" });
  });

  test("a lone seat wins by surviving", () => {
    const match = new LocalMatch(realms, { rounds: 2 }, [{}], "alone");
    for (const _ of [1, 2]) match.apply(0, { type: "endTurn" });
    expect(match.result).toEqual({ ranks: [1], reason: "limit" });
  });
});

test("`easy` gives one command to everything that can act", () => {
  const match = new LocalMatch(realms, { start: "rich" }, [{ bot: realms.bots.easy }, {}], "easy");
  const steps = [];
  while (realms.awaiting(match.state)[0] === 0) steps.push(match.step());
  // There is a command for each of three soldiers, at most one each for the castle and the realm,
  // and `endTurn`.
  expect(steps.length).toBeGreaterThanOrEqual(4);
  expect(steps.length).toBeLessThanOrEqual(6);
  expect(
    Object.values(match.state.units).filter(({ owner, ready }) => owner === 0 && ready),
  ).toEqual([]);
});
