import { describe, expect, test } from "vitest";
import { within } from "../../../src/sdk/game/grid.ts";
import { cell, HOME, position, SIZE, soldier } from "./fixture.ts";

const here = cell(8, 6);

describe("moving and recruiting", () => {
  test.each([
    ["infantry", 1],
    ["cavalry", 4],
  ])("%s moves within %i cells: 3x3 and 9x9", (kind, radius) => {
    const reach = position({ units: { [here]: soldier(kind) } }).reach(here);
    expect([...reach, here].sort((a, b) => a - b)).toEqual(within(SIZE, here, radius));
  });

  test.each([
    ["infantry", 2, 10, null],
    ["archer", 3, 9, "archery"],
    ["guard", 4, 15, "shields"],
    ["cavalry", 7, 15, "riding"],
  ])(
    "%s costs %i, has %i HP, and cannot act in the round it is recruited",
    (kind, price, hp, tech) => {
      const recruit = { type: "recruit", at: HOME, kind };
      if (tech) expect(position().refusal(recruit)).toBe("needs_tech");
      const realm = position({ techs: [tech] });
      realm.play(recruit);
      expect([realm.me.stars, realm.state.units[HOME].hp]).toEqual([50 - price, hp]);
      expect(realm.refusal({ type: "move", from: HOME, to: HOME + 1 })).toBe("spent");
      expect(realm.refusal(recruit)).toBe("castle_occupied");
    },
  );

  test("a soldier acts once a round", () => {
    const realm = position({
      units: { [here]: soldier("infantry"), [here + 2]: soldier("infantry", 1) },
    });
    realm.play({ type: "move", from: here, to: here + 1 });
    const attack = { type: "attack", from: here + 1, to: here + 2 };
    expect(realm.refusal(attack)).toBe("spent");
    realm.endRound();
    realm.play(attack);
    expect(realm.reach(here + 1)).toEqual([]);
  });

  test("only a soldier that idles safely on own land heals, by 2", () => {
    const hurt = () => soldier("infantry", 0, { hp: 5 });
    const [idle, threatened, moving] = [cell(2, 2), cell(4, 4), cell(4, 2)];
    const realm = position({
      units: {
        [idle]: hurt(),
        [threatened]: hurt(),
        [moving]: hurt(),
        [here]: hurt(),
        [cell(5, 5)]: soldier("guard", 1),
      },
    });
    realm.play({ type: "move", from: moving, to: moving - 1 });
    realm.endRound();
    expect([idle, threatened, moving - 1, here].map((at) => realm.state.units[at].hp)).toEqual([
      7, 5, 5, 5,
    ]);
  });
});

describe("an attack costs 1 star", () => {
  test.each([
    // The columns are attacker, defender, distance, ground, damage dealt and damage taken.
    ["infantry", "infantry", 1, ".", 4, 2],
    ["infantry", "infantry", 1, "^", 3, 2],
    ["cavalry", "infantry", 1, ".", 4, 2],
    ["infantry", "guard", 1, ".", 3, 2],
    ["guard", "guard", 1, ".", 3, 1],
    ["infantry", "archer", 1, ".", 4, 2],
    ["archer", "infantry", 2, ".", 4, 0],
    ["archer", "archer", 2, ".", 4, 2],
  ])(
    "%s on %s at %i on %s deals %i and takes %i",
    (attacker, defender, far, ground, dealt, taken) => {
      const [own, target] = [soldier(attacker), soldier(defender, 1)];
      const full = [own.hp, target.hp];
      const realm = position({
        terrain: { [here + far]: ground },
        units: { [here]: own, [here + far]: target },
      });
      realm.play({ type: "attack", from: here, to: here + far });
      expect([full[1] - target.hp, full[0] - own.hp, realm.me.stars]).toEqual([dealt, taken, 49]);
    },
  );

  test("and is refused without it", () => {
    const realm = position({
      stars: 0,
      units: { [here]: soldier("infantry"), [here + 1]: soldier("infantry", 1) },
    });
    expect(realm.refusal({ type: "attack", from: here, to: here + 1 })).toBe("needs_stars");
  });

  test("an own castle gives 1 defence", () => {
    const realm = position({
      turn: 1,
      units: { [HOME]: soldier("infantry"), [HOME + 1]: soldier("infantry", 1) },
    });
    realm.play({ type: "attack", from: HOME + 1, to: HOME });
    expect(realm.state.units[HOME].hp).toBe(7);
  });

  test("a defender counterattacks even when it dies", () => {
    const realm = position({
      units: {
        [here]: soldier("infantry", 0, { hp: 2 }),
        [here + 1]: soldier("infantry", 1, { hp: 1 }),
      },
    });
    realm.play({ type: "attack", from: here, to: here + 1 });
    expect(realm.state.units).toEqual({});
  });

  test("cavalry charges a target whose side it can reach in 3 steps", () => {
    const realm = position({
      units: {
        [here]: soldier("cavalry"),
        [here + 4]: soldier("guard", 1),
        [here - 5]: soldier("guard", 1),
      },
    });
    expect(realm.refusal({ type: "attack", from: here, to: here - 5 })).toBe("out_of_range");
    realm.play({ type: "attack", from: here, to: here + 4 });
    expect([realm.state.units[here + 3].kind, realm.state.units[here + 4].hp]).toEqual([
      "cavalry",
      12,
    ]);
  });
});
