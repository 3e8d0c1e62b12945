import { expect, test } from "vitest";
import { duration, frameAt } from "../../../src/games/realms/board/animation/timeline.ts";
import { castleName } from "../../../src/games/realms/board/explain/castle-names.ts";
import { Follower } from "../../../src/games/realms/board/follower.ts";
import { cellMeant } from "../../../src/games/realms/board/picking.ts";
import { scoresByRound } from "../../../src/games/realms/board/scores.ts";
import { sounds } from "../../../src/games/realms/board/sounds.ts";
import { realms } from "../../../src/games/realms/index.ts";
import { IMPACT } from "../../../src/sdk/board/animation/motions.ts";
import { IsoGrid } from "../../../src/sdk/board/isometric/iso-grid.ts";
import { Camera } from "../../../src/sdk/board/viewport/camera.ts";
import { allCells } from "../../../src/sdk/game/grid.ts";
import { ALL_SEEING } from "../../../src/sdk/game/viewers.ts";
import { castle, cell, monster, position, RIVAL, soldier } from "./fixture.ts";

function transitionOf(game, command) {
  const before = structuredClone(game.view());
  const events = game.play(command);
  return { before, view: game.view(), events };
}

test("a victim keeps its hit points until the blow lands, and playing a transition changes no view", () => {
  const [from, to] = [cell(6, 6), cell(7, 6)];
  const game = position({
    units: { [from]: soldier("infantry"), [to]: monster("wolf", { hp: 3 }) },
  });
  const transition = transitionOf(game, { type: "attack", from, to });
  const untouched = structuredClone(transition);
  expect(frameAt(transition, IMPACT - 1).view.units[to].hp).toBe(3);
  expect(frameAt(transition, IMPACT).view.units[to]).toBeUndefined();
  expect(frameAt(transition, duration(transition.events)).view).toBe(transition.view);
  expect(transition).toEqual(untouched);
});

test("a castle changes hands only when the soldier has arrived", () => {
  const [from, to] = [cell(8, 3), cell(9, 3)];
  const game = position({
    units: { [from]: soldier("infantry") },
    castles: { [to]: castle(null) },
  });
  const transition = transitionOf(game, { type: "capture", from, to });
  const shownAt = (time) => {
    const { castles, territory } = frameAt(transition, time).view;
    return [castles[to].owner, territory[to]];
  };
  const arrival = duration(transition.events.slice(0, 1));
  expect([shownAt(arrival - 1), shownAt(arrival)]).toEqual([
    [null, "."],
    [0, "0"],
  ]);
});

test("the chart includes the round in which a conquest ended the match", () => {
  const game = position({ units: { [RIVAL - 1]: soldier("infantry") } });
  game.endRound();
  game.state.castles[RIVAL].hp = 0;
  expect(scoresByRound(game.view(), false)).toEqual([[120, 100]]);
  game.play({ type: "capture", from: RIVAL - 1, to: RIVAL });
  expect(scoresByRound(realms.view(game.state, ALL_SEEING), true)).toEqual([
    [120, 100],
    [220, 0],
  ]);
});

test("the chart includes the round in which the host ended the match", () => {
  const game = position();
  game.endRound();
  expect(scoresByRound(realms.view(game.state, ALL_SEEING), true)).toHaveLength(2);
});

test("a defender that strikes back as it dies shoots no arrow, and a manned tower does", () => {
  const [from, to] = [cell(4, 3), cell(5, 3)];
  const heard = (transition) => sounds({ transition }).map(([, sound]) => sound);
  const units = () => ({ [from]: soldier("infantry"), [to]: soldier("infantry", 1, { hp: 3 }) });
  const kill = transitionOf(position({ units: units() }), { type: "attack", from, to });
  expect(heard(kill)).toEqual(["blow", "death", "blow"]);

  const game = position({
    units: units(),
    buildings: { [from]: { kind: "tower", owner: 0, hp: 10 } },
  });
  game.state.done = [0];
  expect(heard(transitionOf(game, { type: "endTurn" }))).toContain("arrow");
});

test.each([
  [0, { x: 900, y: 500 }],
  [40, null],
])(
  "after following a rival, the camera goes back unless the player panned (by %d)",
  (panned, expected) => {
    const grid = new IsoGrid(16);
    const camera = new Camera(grid.world, { x: 900, y: 500, zoom: 1, maxZoom: 1 });
    camera.resize({ width: 390, height: 400 });
    const follower = new Follower(camera, grid);
    follower.follow({ type: "built", at: RIVAL }, true);
    camera.advance(0, true);
    camera.pan(panned, 0);
    const chosen = camera.destination;
    follower.goBack();
    expect(chosen).not.toEqual({ x: 900, y: 500 });
    expect(camera.destination).toEqual(expected ?? chosen);
  },
);

test("no two cells of the largest map give a castle the same name", () => {
  expect(new Set(allCells(24).map(castleName)).size).toBe(24 * 24);
});

test("a tap on the selected soldier's head means the target behind it", () => {
  const [from, to] = [cell(8, 8), cell(7, 7)];
  const view = position({
    units: { [from]: soldier("cavalry") },
    castles: { [to]: castle(null) },
  }).view();
  const grid = new IsoGrid(view.size);
  const meant = (orders) =>
    cellMeant(grid, view, orders, grid.pointOf(grid.tileOf(to)), { units: [from], scenery: [to] });
  expect([meant([]), meant([{ type: "capture", from, to }])]).toEqual([from, to]);
});
