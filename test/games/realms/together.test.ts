import { expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { realms } from "../../../src/games/realms/index.ts";
import { findContacts } from "../../../src/games/realms/rules/turns/contact.ts";
import { canonical, clone } from "../../../src/sdk/game/json.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import { castle, cell, monster, position, soldier } from "./fixture.ts";

const END = { type: "endTurn" };
const together = (setup = {}) => position({ options: { turns: "together" }, ...setup });
const facing = (gap, kind = "infantry") => ({
  [cell(4, 8)]: soldier(kind),
  [cell(4 + gap, 8)]: soldier("infantry", 1),
});
const reasons = ({ state }) => state.contacts.map(({ reason }) => reason);

test("seats that are not in contact play at once, and the round ends when the last has finished", () => {
  const game = together();
  expect(realms.awaiting(game.state)).toEqual([0, 1]);
  expect([0, 1].map((seat) => game.view(seat).turn)).toEqual([0, 1]);
  expect(game.play(END, 1)).toEqual([]);
  expect([game.refusal(END, 1), game.view(1).turn]).toEqual(["not_your_turn", 0]);
  expect(game.play(END, 0)).toEqual([0, 1].map((seat) => ({ type: "turn", seat, round: 2 })));
});

test("seats in contact play in order, and both are told why", () => {
  const game = together({ units: facing(2) });
  expect(realms.awaiting(game.state)).toEqual([0]);
  for (const seat of [0, 1])
    expect(game.view(seat).me).toMatchObject({
      group: [0, 1],
      contacts: [{ seats: [0, 1], reason: "soldiers" }],
    });
  expect(game.play(END, 0)).toEqual([{ type: "turn", seat: 1, round: 1 }]);
});

test.each([
  ["infantry three cells apart", { units: facing(3) }, []],
  ["cavalry that sees its target", { units: facing(5, "cavalry") }, ["soldiers"]],
  ["cavalry whose target is in the fog", { units: facing(5, "cavalry"), fog: true }, []],
  [
    "soldiers of whom only one could found a village",
    { units: facing(2), fog: true },
    ["soldiers"],
  ],
  [
    "a soldier near a rival's castle",
    { units: { [cell(10, 12)]: soldier("infantry") } },
    ["soldiers"],
  ],
  [
    "a soldier under a watchtower",
    {
      units: { [cell(6, 3)]: soldier("infantry", 1) },
      fog: true,
      buildings: { [cell(4, 3)]: { kind: "tower", owner: 0, hp: 10 } },
    },
    ["soldiers"],
  ],
  [
    "a village between them",
    { units: facing(4), castles: { [cell(6, 8)]: castle(null) } },
    ["village"],
  ],
  [
    "a ruin between them",
    { units: facing(4), ruins: { [cell(6, 8)]: { gift: "stars" } } },
    ["ruin"],
  ],
  [
    "a monster between them",
    { units: { ...facing(4), [cell(6, 8)]: monster("wolf") } },
    ["monster"],
  ],
  ["allies side by side", { units: facing(1), teams: [0, 0, 1] }, []],
])("contact: %s", (_, setup, expected) => {
  expect(reasons(together(setup))).toEqual(expected);
});

test("a chain of contacts is one group, and a seat outside it is told nothing of it", () => {
  const units = {
    ...facing(2),
    [cell(8, 8)]: soldier("infantry", 2),
    [cell(0, 15)]: soldier("infantry", 3),
  };
  const game = together({ units, teams: [0, 1, 2, 3] });
  expect(realms.awaiting(game.state)).toEqual([0, 3]);
  expect(game.view(2).me.group).toEqual([0, 1, 2]);
  expect(game.view(3).me).toMatchObject({ group: [3], contacts: [] });
});

test("a rival who comes into reach during the round cannot be harmed until the next", () => {
  const game = together({
    units: {
      [cell(4, 8)]: soldier("archer"),
      [cell(8, 8)]: soldier("infantry", 1),
      [cell(7, 3)]: soldier("infantry", 1),
    },
    techs: ["archery"],
  });
  game.state.units[cell(6, 8)] = soldier("infantry", 1);
  game.play({ type: "move", from: cell(7, 3), to: cell(6, 3) }, 1);
  game.play({ type: "build", at: cell(4, 3), kind: "tower" }, 0);
  const shot = { type: "attack", from: cell(4, 8), to: cell(6, 8) };
  expect(game.refusal(shot, 0)).toBe("not_in_contact");
  expect(game.endRound().map(({ type }) => type)).not.toContain("hit");
  expect(game.refusal(shot, 0)).toBeUndefined();
});

test("a prize that only one of them sees puts both in contact", () => {
  const game = together({ units: { ...facing(4), [cell(6, 8)]: monster("wolf") }, fog: true });
  expect(reasons(game)).toEqual([]);
  game.state.realms[1].explored = "1".repeat(256);
  expect(findContacts(game.state)).toEqual([{ seats: [0, 1], reason: "monster" }]);
});

test("a seat that could step into the way of another's charge plays in order with it", () => {
  const units = {
    [cell(0, 10)]: soldier("cavalry"),
    [cell(4, 10)]: soldier("infantry", 1),
    [cell(7, 10)]: soldier("cavalry", 2),
  };
  expect(realms.awaiting(together({ units, teams: [0, 1, 1] }).state)).toEqual([0]);
});

test("growth takes no land from a seat out of contact until the next round", () => {
  const site = cell(5, 8);
  const game = together({
    castles: { [cell(3, 8)]: castle(0, 1, { points: 4 }), [cell(8, 8)]: castle(1, 4) },
    buildings: { [site]: { kind: "port", owner: 1, hp: 10 } },
  });
  game.play({ type: "upgrade", at: cell(3, 8) }, 0);
  expect([game.state.territory[site], game.state.buildings[site].owner]).toEqual(["1", 1]);
  game.endRound();
  expect([game.state.territory[site], game.state.buildings[site].owner]).toEqual(["0", 0]);
});

test("a rival who arrives during the round does not prevent a repair", () => {
  const game = together({ castles: { [cell(8, 8)]: castle(1, 1, { hp: 1 }) } });
  game.state.units[cell(7, 8)] = soldier("cavalry");
  expect(game.refusal({ type: "repair", at: cell(8, 8) }, 1)).toBeUndefined();
});

test("destroying the lair of a rival's wave cannot be undone", () => {
  const game = together({
    peoples: ["riders", "wardens"],
    units: { [cell(7, 8)]: soldier("infantry") },
    buildings: { [cell(8, 8)]: { kind: "lair", owner: null, hp: 1 } },
  });
  game.state.realms[1].wave = { round: 2, direction: "west", monsters: ["ogre"], lair: cell(8, 8) };
  expect(game.attempt({ type: "besiege", from: cell(7, 8), to: cell(8, 8) }, 0).undoable).toBe(
    false,
  );
});

test("a seat that resigns holds nobody up", () => {
  const game = together({
    teams: [0, 1, 2],
    castles: { [cell(12, 3)]: castle(2, 1, { capital: true }) },
  });
  game.play(END, 0);
  game.play(END, 1);
  realms.resign(game.state, 2, { random: Random.seeded("resign") });
  expect([game.state.round, realms.awaiting(game.state)]).toEqual([2, [0, 1]]);
});

test("in whole matches, no command but the round's last draws a random number or touches a seat of another group", () => {
  let atOnce = 0;
  const belongings = ({ units, castles, buildings, realms: all }, seat) =>
    canonical([
      [units, castles, buildings].map((byCell) =>
        Object.entries(byCell).filter(([, { owner }]) => owner === seat),
      ),
      all[seat].stars,
    ]);
  const apply = (state, seat, command, context) => {
    const [before, random] = [clone(state), context.random.state];
    const outcome = realms.apply(state, seat, command, context);
    if (state.round !== before.round || state.ended) return outcome;
    expect(context.random.state).toEqual(random);
    for (const [other, group] of before.groups.entries()) {
      if (group === before.groups[seat]) continue;
      expect(belongings(state, other)).toBe(belongings(before, other));
      const lost = [...before.territory].filter(
        (mark, at) => mark === String(other) && state.territory[at] !== mark,
      );
      expect(lost).toEqual([]);
      atOnce++;
    }
    return outcome;
  };
  for (const edition of ["classic", "peoples"]) {
    const options = { edition, turns: "together", size: 14, rounds: 12 };
    new LocalMatch(
      { ...realms, apply },
      options,
      Array(4).fill({ bot: realms.bots.hard }),
      "at once",
    ).playOut();
  }
  expect(atOnce).toBeGreaterThan(300);
});
