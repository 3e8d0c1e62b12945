import { describe, expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { noticeFor } from "../../../src/games/epochs/board/describe.ts";
import { Island } from "../../../src/games/epochs/board/layout.ts";
import { aimedCommand, forecast } from "../../../src/games/epochs/board/play/aiming.ts";
import { alertsOf } from "../../../src/games/epochs/board/play/alerts.ts";
import { JOBS, menAt, moveMen } from "../../../src/games/epochs/board/play/jobs.ts";
import { offersOf } from "../../../src/games/epochs/board/play/offers.ts";
import { Summary } from "../../../src/games/epochs/board/Summary.tsx";
import { epochs } from "../../../src/games/epochs/index.ts";
import { towersOf } from "../../../src/games/epochs/rules/economy/towers.ts";
import { clone } from "../../../src/sdk/game/json.ts";
import { format } from "../../../src/sdk/game/text.ts";
import { ALL_SEEING, seated } from "../../../src/sdk/game/viewers.ts";
import { island } from "./fixture.ts";

const say = (key, params) => format(epochs.messages, key, params);
const viewOf = ({ state }, seat = 0) => clone(epochs.view(state, seated(seat)));
const alerts = (game, seat) => alertsOf(viewOf(game, seat), game.level.figures);

describe("alerts", () => {
  test("a threat to a tower comes before battles on open land, wherever it lies", () => {
    const game = island();
    const { sectors } = game.state;
    for (const sector of [1, 2]) sectors[sector].armies = { 0: { rock: 5 }, 1: { rock: 5 } };
    sectors[3].armies = { 0: { rock: 5 } };
    expect(alerts(game, 1)).toEqual([
      { sector: 3, kind: "attacked" },
      { sector: 1, kind: "fighting" },
      { sector: 2, kind: "fighting" },
    ]);
  });

  test("a siege that does no more damage is an alert, and the loss of its army a notice", () => {
    const game = island();
    game.inside.men = 2;
    game.state.sectors[3].armies = { 0: { rock: 5 } };
    expect(alerts(game)).toEqual([{ sector: 3, kind: "besieging" }]);
    game.rival.buildings.tower.turrets[0] = { weapon: "stick", men: 20 };
    expect(alerts(game)).toEqual([{ sector: 3, kind: "failing" }]);

    const transition = { before: viewOf(game), events: game.run(), view: viewOf(game) };
    const board = { transition, seat: 0, level: game.level, say };
    expect(noticeFor(board)).toBe("Your army in D1 was wiped out.");
    expect(noticeFor({ ...board, seat: 1 })).toBeNull();
  });

  test("sending every man is warned of, and a tower that cannot breed is an alert", () => {
    const game = island();
    game.inside.men = 20;
    const sending = (share) =>
      aimedCommand(viewOf(game), game.level, 0, { type: "deploy", to: 1 }, share);
    const told = (share) => forecast(viewOf(game), game.level, sending(share), say);
    expect(told(0.75)).toMatch(/^15 men go\./);
    expect(told(1)).toMatch(/^Nobody will be left to breed! 20 men go\./);
    game.order(sending(1));
    expect(alerts(game)).toEqual([{ sector: 0, kind: "barren" }]);
  });
});

test("the chart places each sample at its own time", () => {
  const game = island();
  game.state.history = { 30: [1, 1], 60: [2, 2], 64: [3, 0] };
  const transition = { view: epochs.view(game.state, ALL_SEEING) };
  const summary = Summary({ transition, level: game.level, players: [{ label: "A" }], say });
  const chart = summary.props.children[1];
  const nodesIn = (node) =>
    node?.props ? [node, ...[node.props.children].flat(2).flatMap(nodesIn)] : [];
  const line = nodesIn(chart.type(chart.props)).find(({ type }) => type === "polyline");
  const xs = line.props.points.split(" ").map(Number.parseFloat);
  expect(xs.map((x) => Math.round((64 * (x - xs[0])) / (xs[3] - xs[0])))).toEqual([0, 30, 60, 64]);
});

test("aircraft go alone where the others cannot walk", () => {
  const game = island();
  Object.assign(game.inside, { men: 40, items: { biplane: 3, rock: 50 } });
  const troopsTo = (to) =>
    aimedCommand(viewOf(game), game.level, 0, { type: "deploy", to }, 0.5).troops;
  expect(troopsTo(1)).toEqual({ biplane: 6, rock: 14 });
  expect(troopsTo(4)).toEqual({ biplane: 6 });
});

test("one move takes a crew of idle men, or everyone in a job", () => {
  const game = island({ epoch: 1 });
  game.inside.men = 50;
  game.run();
  const moved = (from, to) => {
    const view = viewOf(game);
    const site = { view, level: game.level, sector: 0, tower: view.sectors[0].tower };
    for (const command of moveMen(site, from, to)) game.order(command);
    return JOBS.map((job) => menAt(game.home, job));
  };
  expect(moved("idle", "research")).toEqual([40, 10, 0, 0, 0]);
  expect(moved("research", "work"), "nothing can be built yet").toEqual([40, 10, 0, 0, 0]);
  expect(moved("research", "mine")).toEqual([40, 0, 10, 0, 0]);
  expect(moved("mine", "idle")).toEqual([50, 0, 0, 0, 0]);
  game.inside.men = 3;
  expect(moved("idle", "mine"), "two men stay to breed").toEqual([2, 0, 1, 0, 0]);
});

test("every offer is accepted, and taking them leads to the last epoch and its weapons", () => {
  const match = new LocalMatch(epochs, { pace: "brisk", minutes: 10 }, [{}, {}], "offers");
  while (!match.result) {
    match.step();
    const view = match.view(seated(0));
    const [[sector, tower] = []] = towersOf(view, 0);
    const [offer] = tower ? offersOf({ view, level: match.level, sector, tower }) : [];
    for (const command of offer?.commands ?? [])
      expect(match.apply(0, command)).toHaveProperty("events");
  }
  const [[, { epoch, inside }]] = towersOf(match.state, 0);
  expect(epoch).toBe(9);
  expect(inside.items.saucer).toBeGreaterThan(0);
});

test("each place of a sector is picked as that sector, and no shore touches an islet", () => {
  for (let seed = 0; seed < 10; seed++) {
    const { level } = new LocalMatch(epochs, {}, [{}, {}, {}, {}], `layout ${seed}`);
    const layout = new Island(level);
    for (const [id, { neighbours }] of level.sectors.entries()) {
      for (const spot of ["tower", "mine", "factory", "lab", "attackers", "defenders"])
        expect(layout.sectorAt(layout.placeOf(id, spot))).toBe(id);
      if (neighbours.length > 0) continue;
      const { x, y } = layout.tileUnder(layout.placeOf(id));
      const around = [-3, -2, -1, 0, 1, 2, 3].flatMap((dx) => [
        { x: x + dx, y: y - 3 },
        { x: x + dx, y: y + 3 },
        { x: x - 3, y: y + dx },
        { x: x + 3, y: y + dx },
      ]);
      expect(
        around.filter((tile) => layout.isLand(tile) && layout.sectorOn(tile) === undefined),
      ).toEqual([]);
    }
  }
});
