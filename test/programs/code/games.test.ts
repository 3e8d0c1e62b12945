import { expect, test, vi } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { games } from "../../../src/games/index.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import { outputOf } from "./fixture.ts";

const gameNamed = (id) => games.find((game) => game.id === id);

/** Each of these takes a random legal command, and ends its turn after three. */
const RANDOM = {
  python: `import random
calls = 0
def act(view):
    global calls
    calls += 1
    if calls == 1:
        print("level" if level() is not False else "")
    commands = [one for one in legal() if one["type"] != "program"]
    if commands and calls % 4:
        return random.choice(commands)`,
  javascript: `let calls = 0;
function act(view) {
  if (++calls === 1) print(level() === false ? "" : "level");
  const commands = legal().filter(({ type }) => type !== "program");
  if (calls % 4) return commands[Math.floor(Math.random() * commands.length)];
}`,
};

function start(game, language, program) {
  const bot = Object.values(game.bots)[0];
  const others = Array(Math.max(2, game.seats.min) - 1).fill({ bot });
  return new LocalMatch(game, {}, [{ language, program }, ...others], "games");
}

function playSteps(match, steps) {
  for (let step = 0; step < steps && !match.result; step++) match.step();
  return match;
}

test.each(games.flatMap(({ id }) => Object.keys(RANDOM).map((language) => [id, language])))(
  "%s can be played in %s, the same way each time",
  (id, language) => {
    const [one, again, idle] = [RANDOM[language], RANDOM[language], ""].map((source) =>
      playSteps(start(gameNamed(id), language, source), 12),
    );
    expect(outputOf(one).printed[0]).toBe("level");
    expect(outputOf(one).notes.filter((note) => !note.startsWith("refused"))).toEqual([]);
    expect(again.state).toEqual(one.state);
    expect(idle.state).not.toEqual(one.state);
  },
);

test("a refused command ends the turn, and its author reads why", () => {
  const match = start(
    gameNamed("realms"),
    "python",
    'def act(view):\n    return {"type": "move", "from": 0, "to": 1}',
  );
  match.step();
  expect(outputOf(match).sentences).toEqual([
    expect.stringMatching(/^The command .*"move".* was refused\. [A-Z][^{]*$/),
  ]);
  expect(match.game.awaiting(match.state)).toEqual([1]);
  expect(match.current.state.programs[0].journal.error.round).toBe(1);
});

test("the legal commands are worked out once for a call, however often it asks", () => {
  const village = gameNamed("village");
  const legal = vi.fn(village.legal);
  const match = start({ ...village, legal }, "javascript", "function act() { for (;;) legal(); }");
  match.step();
  expect([legal.mock.calls.length, outputOf(match).notes]).toEqual([1, ["out_of_fuel 1"]]);
});

test.each(["village", "epochs"])("the program of a seat that has left %s is not run", (id) => {
  const game = gameNamed(id);
  const seats = Array(3).fill({ language: "python", program: "print(1)" });
  const match = new LocalMatch(game, {}, seats, "games");
  match.step();
  const { level, state } = match.current;
  game.resign(state.play.state, 0, { level, random: Random.seeded("games") });
  match.step();
  expect([0, 1].map((seat) => outputOf(match, seat).printed.length)).toEqual([1, 2]);
});

test("a turn ends after 200 calls", () => {
  const worms = gameNamed("worms");
  const match = new LocalMatch(
    worms,
    {},
    Array(2).fill({
      language: "javascript",
      program: 'function act() { return { type: "turn", angle: 0 }; }',
    }),
    "games",
  );
  const { seat } = match.state.turn;
  match.step();
  expect(outputOf(match, seat).notes).toEqual(["turn_too_long 0"]);
});

test("a worm's words act at once, and its turn ends with its action points", () => {
  const source =
    "def act(view):\n    print(getap(me()), isworm(me()), searchobj(0) is None or True)\n    turn(0.5)\n    print(getap(me()))\n    while True:\n        turn(3)";
  const match = new LocalMatch(
    gameNamed("worms"),
    {},
    Array(2).fill({ language: "python", program: source }),
    "games",
  );
  const { seat } = match.state.turn;
  match.step();
  const { printed, notes } = outputOf(match, seat);
  expect(Number(printed[1])).toBeLessThan(Number.parseInt(printed[0], 10));
  expect([printed[0].split(" ").slice(1), notes]).toEqual([["True", "True"], []]);
  expect(match.state.turn.seat).not.toBe(seat);
});

test("a match without Python or JavaScript starts no interpreter", async () => {
  vi.resetModules();
  const { Machine } = await import("../../../src/programs/sandbox/machine.ts");
  const { arena } = await import("./fixture.ts");
  const load = vi.spyOn(Machine, "load");
  arena([["script", "go 7;"]]).step();
  expect(load).not.toHaveBeenCalled();
  arena([["python", "go(7)"]]).step();
  expect(load).toHaveBeenCalledOnce();
  vi.resetModules();
});
