import { describe, expect, test } from "vitest";
import { COURSE } from "./economies.ts";
import { cell, emptyMatch } from "./fixture.ts";

function castleAndWorker(options?: object) {
  const game = emptyMatch(COURSE, options);
  const castle = game.put("chateau", cell(5, 5));
  const worker = game.put("ouvrier", cell(10, 10));
  const farm = { type: "produce", unit: worker, kind: game.kind("ferme"), at: cell(11, 10) };
  const hire = { type: "produce", unit: castle, kind: game.kind("ouvrier") };
  const funds = () => ["or", "bois", "pierre"].map((name) => game.stock(name));
  return { ...game, castle, worker, farm, hire, funds, workerUnit: game.state.units[worker] };
}

describe("queues", () => {
  test("a unit takes the next order when it is done with the last", () => {
    const { order, run, worker, workerUnit } = castleAndWorker();
    order({ type: "move", units: [worker], to: cell(13, 10) });
    order({ type: "move", units: [worker], to: cell(13, 12), queue: true });
    run(3);
    expect([workerUnit.at, workerUnit.orders.length]).toEqual([cell(13, 10), 1]);
    run(2);
    expect([workerUnit.at, workerUnit.orders.length]).toEqual([cell(13, 12), 0]);
  });

  test("an order that is not queued replaces the rest, and a ninth is refused", () => {
    const { order, tryOrder, worker, workerUnit } = castleAndWorker();
    const move = { type: "move", units: [worker], to: cell(1, 1), queue: true };
    for (let count = 0; count < 8; count++) order(move);
    expect(tryOrder(move).refused).toBe("queue_full");
    order({ ...move, queue: false });
    expect(workerUnit.orders).toHaveLength(1);
  });

  test("a worker who is called off to build goes back to his harvest", () => {
    const { order, run, deposit, worker, workerUnit, farm } = castleAndWorker();
    order({ type: "harvest", units: [worker], at: deposit("bois", cell(9, 10)) });
    order(farm);
    run(21);
    expect(workerUnit.doing).toBe("harvest");
  });

  test("a walker finds its way round a lake and a building", () => {
    const { order, run, flood, put, worker, workerUnit } = castleAndWorker();
    flood(Array.from({ length: 15 }, (_, y) => cell(12, y)));
    const built = cell(15, 13);
    put("ferme", built);
    order({ type: "move", units: [worker], to: cell(18, 10) });
    const trail = Array.from({ length: 12 }, () => run(1) && workerUnit.at);
    expect(trail).toContain(cell(12, 15));
    expect(trail).not.toContain(built);
    expect(workerUnit.at).toBe(cell(18, 10));
  });
});

describe("building and hiring", () => {
  test("a farm is paid at once and stands after 20 ticks", () => {
    const { order, run, all, farm, funds } = castleAndWorker();
    order(farm);
    expect(funds()).toEqual([100, 180, 180]);
    run(19);
    expect(all("ferme")).toEqual([]);
    run(1);
    expect(all("ferme").map(({ at }) => at)).toEqual([farm.at]);
  });

  test("a worker costs 50 gold and takes a tick", () => {
    const { order, run, all, hire, stock } = castleAndWorker();
    order(hire);
    order(hire);
    run(1);
    expect([stock("or"), all("ouvrier").length]).toEqual([100, 2]);
  });

  test.each([
    ["cancel", (unit) => ({ type: "cancel", unit, index: 0 })],
    ["stop", (unit) => ({ type: "stop", units: [unit] })],
    ["move", (unit) => ({ type: "move", units: [unit], to: 0 })],
  ])("%s refunds what is half built", (_, command) => {
    const { order, run, farm, funds, worker } = castleAndWorker();
    order(farm);
    run(10);
    order(command(worker));
    expect(funds()).toEqual([200, 200, 200]);
  });

  test("a site taken in the fog is accepted, then thwarted and refunded", () => {
    const { order, run, put, farm, funds } = castleAndWorker({ seats: 2 });
    put("ferme", cell(25, 10), 1);
    order({ ...farm, at: cell(25, 10) });
    expect(run(16).map(({ type }) => type)).toEqual(["thwarted"]);
    expect(funds()).toEqual([200, 200, 200]);
  });

  test("a carpenter builds twice as fast", () => {
    const game = emptyMatch("medieval");
    const unit = game.put("carpenter", cell(10, 10));
    game.order({ type: "produce", unit, kind: game.kind("hut"), at: cell(11, 10) });
    expect([game.run(7).length, game.run(1).length]).toEqual([0, 1]);
  });

  test("impossible orders are refused with their reason", () => {
    const game = castleAndWorker({ seats: 2 });
    const { farm, hire, worker, castle, put, kind } = game;
    const refused = (command, seat?) => game.tryOrder(command, seat).refused;
    const units = [worker];
    put("ferme", cell(20, 20));
    game.flood([cell(0, 9)]);
    expect(game.tryOrder({ ...farm, kind: kind("chateau") })).toEqual({
      refused: "needs_stock",
      params: { amount: 200, resource: "Or" },
    });
    expect(refused({ ...farm, kind: kind("carriere") })).toBe("cannot_make");
    expect(refused({ ...farm, at: cell(6, 6) })).toBe("too_close");
    expect(refused({ ...farm, at: cell(1, 9) })).toBe("not_clear");
    expect(refused({ ...farm, at: undefined })).toBe("needs_site");
    expect(refused(farm, 1)).toBe("no_unit");
    expect(refused({ type: "move", units, to: cell(20, 20) })).toBe("cannot_go");
    expect(refused({ type: "move", units, to: cell(0, 9) })).toBe("no_way");
    expect(refused({ type: "move", units: [castle], to: 0 })).toBe("cannot_walk");
    expect(refused({ type: "harvest", units, at: 0 })).toBe("no_deposit");
    expect(refused({ type: "attack", units, at: 0 })).toBe("at_peace");

    for (let count = 3; count < 99; count++) put("ouvrier", cell(30, 30));
    game.order(hire);
    expect(refused(hire)).toBe("too_many_units");
    delete game.state.units[castle];
    expect(game.tryOrder(farm)).toEqual({ refused: "needs_units", params: { units: "Chateau" } });
  });
});

describe("rally points", () => {
  test("a new worker harvests there, or else walks there, until the point is cleared", () => {
    const { order, run, deposit, all, castle, hire, workerUnit } = castleAndWorker();
    const known = new Set([workerUnit]);
    const firstOrders = (at) => {
      order({ type: "rally", unit: castle, at });
      order(hire);
      run(1);
      const recruit = all("ouvrier").find((one) => !known.has(one));
      known.add(recruit);
      return recruit.orders;
    };
    const at = deposit("bois", cell(5, 9));
    expect(firstOrders(at)).toEqual([{ type: "harvest", at }]);
    expect(firstOrders(cell(20, 5))).toEqual([{ type: "move", to: cell(20, 5) }]);
    expect(firstOrders(null)).toEqual([]);
  });

  test("only a building that hires has one, on land, and no rival sees it", () => {
    const { order, tryOrder, flood, put, view, castle, worker } = castleAndWorker({ seats: 2 });
    flood([cell(8, 8)]);
    put("ouvrier", cell(6, 6), 1);
    expect(tryOrder({ type: "rally", unit: worker, at: 0 }).refused).toBe("cannot_rally");
    expect(tryOrder({ type: "rally", unit: castle, at: cell(8, 8) }).refused).toBe("no_way");
    order({ type: "rally", unit: castle, at: 0 });
    expect(view(0).units[castle].rally).toBe(0);
    expect(view(1).units[castle]).not.toHaveProperty("rally");
  });
});
