// These tests play houses, ages, upgrades and counters on bare grass.
import { expect, test } from "vitest";
import { village } from "../../../src/games/village/index.ts";
import { upgradedKind } from "../../../src/games/village/rules/upgrades.ts";
import { eventsFor, SPECTATOR, seated } from "../../../src/sdk/game/viewers.ts";
import { MOON, TRIBE } from "./economies.ts";
import { cell, emptyMatch } from "./fixture.ts";

function tribe() {
  const field = emptyMatch(TRIBE, { seats: 2 });
  const camps = [field.put("camp", cell(3, 3)), field.put("camp", cell(28, 28), 1)];
  const make = (name, unit = camps[0], at = undefined) =>
    field.tryOrder({ type: "produce", unit, kind: field.kind(name), at });
  const research = (name, seat = 0) => {
    field.order({ type: "produce", unit: camps[seat], kind: field.kind(name) }, seat);
    return field.run(3);
  };
  return { ...field, camp: camps[0], make, research };
}

test("people take room from their order on, and a house gives it once it stands", () => {
  const { make, put, view, run } = tribe();
  const gatherer = put("gatherer", cell(8, 8));
  expect(make("pike"), "two pikes do not fit into one place").toEqual({ refused: "no_room" });
  expect(make("gatherer")).toHaveProperty("events");
  expect(make("tent", gatherer, cell(9, 9))).toHaveProperty("events");
  expect(view().me.population).toEqual({ used: 2, room: 2 });
  expect(make("gatherer")).toEqual({ refused: "no_room" });
  expect(make("saws"), "research takes no room").toHaveProperty("events");
  run(2);
  expect(view().me.population).toEqual({ used: 2, room: 5 });
  expect(make("pike")).toHaveProperty("events");
  expect(emptyMatch(MOON).view().me.population).toBeNull();
});

test("an age is researched once, keeps its worth, and opens what requires it", () => {
  const { make, put, view, run, kind, all, order, camp, stock } = tribe();
  const [gatherer, otherCamp] = [put("gatherer", cell(8, 8)), put("camp", cell(3, 9))];
  const { worth } = view().me;
  make("iron_age");
  order({ type: "cancel", unit: camp, index: 0 });
  expect(stock("wood")).toBe(1000);
  make("iron_age");
  expect(make("iron_age", otherCamp)).toEqual({ refused: "being_researched" });
  expect(make("field", gatherer, cell(9, 9))).toMatchObject({ params: { units: "Iron age" } });
  run(3);
  expect(view().me).toMatchObject({ researched: [kind("iron_age")], stock: [900, 0], worth });
  expect(all("iron_age")).toEqual([]);
  expect(make("iron_age")).toEqual({ refused: "researched" });
  expect(make("field", gatherer, cell(9, 9))).toHaveProperty("events");
});

test("a village at the cap of units can still research", () => {
  const { make, put } = tribe();
  for (let count = 1; count < 100; count++) put("tent", cell(10, 10));
  expect(make("gatherer")).toMatchObject({ refused: "too_many_units" });
  expect(make("iron_age")).toHaveProperty("events");
});

test("everyone learns of an age, and only its owner of an upgrade", () => {
  const { research, kind, state, view } = tribe();
  const events = [...research("iron_age"), ...research("saws")];
  const told = [seated(0), seated(1), SPECTATOR].map((viewer) =>
    eventsFor(village, events, viewer, state).map((event) => event.kind),
  );
  expect(told).toEqual([[kind("iron_age"), kind("saws")], [kind("iron_age")], [kind("iron_age")]]);
  expect(view(1)).toMatchObject({ ages: [1, 0], me: { researched: [] } });
});

test("an upgrade raises its owner's harvests, outputs and building speed", () => {
  const { research, put, deposit, order, run, stock, balance, make, all } = tribe();
  research("iron_age");
  research("saws");
  put("field", cell(12, 12));
  put("field", cell(20, 20), 1);
  const gatherer = put("gatherer", cell(5, 5));
  order({ type: "harvest", units: [gatherer], at: deposit("wood", cell(6, 5)) });
  run(3);
  expect([stock("wood"), stock("corn"), stock("corn", 1)]).toEqual([900 + 2 * 7, 3 * 4, 3]);
  expect([balance("wood"), balance("corn")]).toEqual([7, 4]);
  make("field", gatherer, cell(5, 6));
  run(2);
  expect(all("field")).toHaveLength(3);
});

test("an upgrade raises range and speed, up to the limits of the format", () => {
  const { research, put, order, run, state, level, view, kind } = tribe();
  research("horns");
  expect(upgradedKind(level, view().me.researched, kind("pike"))).toMatchObject({
    hp: 100,
    attack: 5,
    range: 3,
    speed: 4,
  });
  const [pike, tent] = [put("pike", cell(5, 15)), put("tent", cell(12, 15), 1)];
  order({ type: "attack", units: [pike], at: cell(12, 15) });
  run(2);
  expect([state.units[pike].at, state.units[tent].hp]).toEqual([cell(9, 15), 195]);
});

test.each([
  ["pike", "gatherer", null, 3],
  ["pike", "horse", null, 3 + 10 - 1],
  ["pike", "horse", "shields", 3 + 10 - 5],
  ["ram", "horse", "shields", 1],
  ["ram", "field", null, 2 + 30],
  ["ram", "tent", null, 2 + 50],
])("a %s hits a %s with the upgrade %s for %i", (attacker, target, upgrade, damage) => {
  const { research, put, run, state } = tribe();
  if (upgrade) research(upgrade, 1);
  put(attacker, cell(15, 15));
  const victim = state.units[put(target, cell(16, 15), 1)];
  const { hp } = victim;
  run(1);
  expect(hp - victim.hp).toBe(damage);
});

test("a siege weapon passes a nearer worker to reach a building", () => {
  const { put, run, state } = tribe();
  put("ram", cell(15, 15));
  const victims = [put("gatherer", cell(14, 15), 1), put("field", cell(17, 15), 1)];
  run(1);
  expect(victims.map((id) => state.units[id].hp)).toEqual([30, 168]);
});

test("an upgrade that arms a kind lets it be told to attack", () => {
  const field = emptyMatch(TRIBE.replace("improves=pike", "improves=gatherer"), { seats: 2 });
  const camp = field.put("camp", cell(3, 3));
  field.put("camp", cell(28, 28), 1);
  const attack = { type: "attack", units: [field.put("gatherer", cell(8, 8))], at: cell(12, 15) };
  expect(field.tryOrder(attack)).toMatchObject({ refused: "unarmed" });
  field.order({ type: "produce", unit: camp, kind: field.kind("horns") });
  field.run(3);
  expect(field.tryOrder(attack)).not.toHaveProperty("refused");
});
