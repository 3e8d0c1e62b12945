// A match keeps the figures that it began with, so rebalancing a game changes no stored match.
import { describe, expect, onTestFinished, test } from "vitest";
import { LocalMatch } from "../../src/engine/local-match.ts";
import { games } from "../../src/games/index.ts";
import { digest } from "../../src/sdk/game/digest.ts";
import { clone } from "../../src/sdk/game/json.ts";
import { ALL_SEEING, SPECTATOR, seated } from "../../src/sdk/game/viewers.ts";

const tablesByPath = import.meta.glob("../../src/games/*/rules/figures.ts", { eager: true });

/** `released` is the digest of the figures of release 0.1.0, which the migration must supply. */
const CASES = [
  {
    id: "realms",
    options: { size: 12, rounds: 14, start: "rich" },
    released: "290049ae9dbf0989f1f1f7173a01db35",
  },
  {
    id: "epochs",
    options: { minutes: 7, men: 300, epoch: 4 },
    released: "ced6c9310dee925b101d199c8ce88055",
  },
  {
    id: "village",
    options: { ticks: 300, size: 32, mode: "defence" },
    released: "fe70db8dd50556a2106e566598b9a2f7",
  },
  { id: "worms", options: { worms: 2, rounds: 4 }, released: "dc2b22023d0e47c92fb5845ef59e8aa1" },
  { id: "beasts", options: {}, released: "fffb620408be547e22729cdfc3d87799" },
  { id: "craters", options: { worms: 2, rounds: 4 } },
];

/** Changes every number in `table` in place, until the end of the test. */
function rebalance(table) {
  for (const [key, value] of Object.entries(table)) {
    if (typeof value === "object" && value !== null) rebalance(value);
    if (typeof value !== "number") continue;
    table[key] = 2 * value + 1;
    onTestFinished(() => {
      table[key] = value;
    });
  }
}

describe.each(CASES)("$id", ({ id, options, released }) => {
  const game = games.find((one) => one.id === id);
  const tables = tablesByPath[`../../src/games/${id}/rules/figures.ts`];
  const seats = ["hard", "easy", "easy"]
    .slice(0, Math.max(2, game.seats.min))
    .map((difficulty) => ({ bot: game.bots[difficulty] }));
  const start = () => new LocalMatch(game, options, seats, "figures");
  const figuresOf = ({ state, level }) => level?.figures ?? state.figures;
  const viewsOf = ({ state, level }) =>
    [seated(0), SPECTATOR, ALL_SEEING].map((viewer) => clone(game.view(state, viewer, level)));

  /** Plays to the end, and returns every event and a copy of every tenth state. */
  function record(match) {
    const events = [];
    const stored = [];
    while (!match.result) {
      if (events.length % 10 === 0) stored.push(clone({ state: match.state, level: match.level }));
      events.push(clone(match.step()));
    }
    return { events, stored, result: match.result };
  }

  test("the views of stored states are the same after every table has changed", () => {
    const { stored } = record(start());
    const views = stored.map(viewsOf);
    for (const table of Object.values(tables)) if (typeof table === "object") rebalance(table);
    expect(clone(stored).map(viewsOf)).toEqual(views);
  });

  test("a running match plays on with its own figures, and a new match gets the changed ones", () => {
    const expected = record(start());
    const running = start();
    rebalance(tables.FIGURES);
    expect(record(running)).toEqual(expected);
    expect(figuresOf(running)).not.toEqual(tables.FIGURES);
    expect(figuresOf(start())).toEqual(tables.FIGURES);
  });

  test.runIf(released)("a match of state version 1 gets the figures of release 0.1.0", () => {
    rebalance(tables.FIGURES);
    const { state, level } = game.migrations[1];
    expect(digest(level?.({}).figures ?? state({ realms: [] }).figures)).toBe(released);
  });
});
