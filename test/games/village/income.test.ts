import { describe, expect, test } from "vitest";
import { COURSE } from "./economies.ts";
import { cell, emptyMatch } from "./fixture.ts";

/** Sets up a castle, and a worker with an order to cut the tree beside it. */
function cutting(left?: number) {
  const game = emptyMatch(COURSE);
  game.put("chateau", cell(2, 2));
  const worker = game.put("ouvrier", cell(15, 15));
  const tree = game.deposit("bois", cell(16, 15), left);
  game.order({ type: "harvest", units: [worker], at: tree });
  return { ...game, worker, tree };
}

describe("food", () => {
  test.each([
    [4, 210],
    [5, 200],
    [6, 190],
  ])("a farm and %i idle workers turn 200 food into %i in ten ticks", (workers, food) => {
    const game = emptyMatch(COURSE);
    game.put("ferme", cell(5, 5));
    for (let x = 0; x < workers; x++) game.put("ouvrier", cell(x, 10));
    game.run(10);
    expect(game.stock("nourriture")).toBe(food);
    expect(game.balance("nourriture")).toBe(5 - workers);
  });

  test("produce comes before upkeep: a farm feeds five from an empty store, and not a sixth", () => {
    const game = emptyMatch(COURSE);
    game.setStock({ nourriture: 0 });
    game.put("ferme", cell(5, 5));
    const hungry = () => game.all("ouvrier").filter((one) => one.hungry).length;
    for (let x = 0; x < 5; x++) game.put("ouvrier", cell(x, 10));
    game.run(3);
    expect(hungry()).toBe(0);
    game.put("ouvrier", cell(9, 10));
    game.run(1);
    expect([hungry(), game.stock("nourriture")]).toEqual([1, 0]);
  });

  test("hungry units work at half speed, and no more of their kind can be hired", () => {
    const game = cutting();
    game.setStock({ nourriture: 0 });
    game.run(21);
    expect(game.stock("bois")).toBe(220);
    const unit = game.put("chateau", cell(2, 8));
    expect(game.tryOrder({ type: "produce", unit, kind: game.kind("ouvrier") })).toEqual({
      refused: "upkeep_unpaid",
      params: { resource: "Nourriture" },
    });
  });
});

describe("harvests", () => {
  test("ten wood take five ticks, and are counted at the start of the sixth", () => {
    const game = cutting();
    const seen = () => [game.state.units[game.worker].load, game.stock("bois")];
    game.run(4);
    expect(seen()).toEqual([0, 200]);
    game.run(1);
    expect(seen()).toEqual([10, 200]);
    game.run(1);
    expect(seen()).toEqual([0, 210]);
  });

  test.each([
    ["six cells from the tree doubles the wood", 22, 0, 80],
    ["seven cells away does nothing", 23, 0, 40],
  ])("a sawmill %s", (_, x, owner, wood) => {
    const game = cutting();
    game.put("scierie", cell(x, 15), owner);
    game.run(21);
    expect(game.stock("bois")).toBe(200 + wood);
    expect(game.balance("bois")).toBe(wood / 20);
  });

  test("a rival's gold mine does nothing; one's own gives 20 in two ticks", () => {
    const game = emptyMatch(COURSE, { seats: 2 });
    const gold = game.deposit("or", cell(16, 15));
    game.put("mine_or", cell(18, 15), 1);
    for (const seat of [0, 1])
      game.order(
        { type: "harvest", units: [game.put("ouvrier", cell(15, 15), seat)], at: gold },
        seat,
      );
    game.run(11);
    expect([game.stock("or", 0), game.stock("or", 1)]).toEqual([220, 300]);
  });

  test("the last of a tree: 13 wood come as 10 and 3, and then the worker rests", () => {
    const game = cutting(13);
    game.run(6);
    expect(game.stock("bois")).toBe(210);
    game.run(15);
    expect(game.stock("bois")).toBe(213);
    expect(game.state.deposits[game.tree]).toBe(0);
    expect(game.state.units[game.worker].orders).toEqual([]);
  });

  test("a worker walks from a used-up tree to the nearest other, and earns nothing on the way", () => {
    const game = cutting(10);
    game.deposit("pierre", cell(17, 15));
    game.deposit("bois", cell(16, 28));
    const next = game.deposit("bois", cell(24, 15));
    game.run(5 + 8 + 5);
    expect(game.state.units[game.worker].aim).toBe(next);
    expect(game.stock("bois")).toBe(210);
    game.run(1);
    expect(game.stock("bois")).toBe(220);
  });

  test("an artisan turns goods into gold while they last", () => {
    const game = emptyMatch("medieval");
    game.put("artisan", cell(5, 5));
    game.setStock({ gold: 0, wood: 100, iron: 5 });
    game.run(30);
    expect(["gold", "wood", "iron"].map((name) => game.stock(name))).toEqual([40, 90, 1]);
  });
});
