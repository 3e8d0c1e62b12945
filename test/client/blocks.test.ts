import { serialization, setLocale, Workspace } from "blockly/core";
import * as english from "blockly/msg/en";
import { expect, test } from "vitest";
import { puzzleScreen } from "../../src/client/base/text/en/puzzles.ts";
import { defineBlocks, generate } from "../../src/client/features/editor/blocks/definitions.ts";
import { blockWording } from "../../src/client/features/puzzles/block-wording.ts";
import { blockTypesOf } from "../../src/client/features/puzzles/screen/block-types.ts";
import { blocks as beastBlocks } from "../../src/games/beasts/board/programs/blocks.ts";
import { beasts } from "../../src/games/beasts/index.ts";
import { solutions } from "../../src/games/solutions.ts";
import { blocks as wormBlocks } from "../../src/games/worms/board/programs/blocks.ts";
import { worms } from "../../src/games/worms/index.ts";
import { block, word, workspaceWith } from "../../src/sdk/board/programs/blocks.ts";
import { gameText } from "../../src/sdk/board/text/catalogue.ts";
import { languagesOf } from "../../src/sdk/game/puzzles.ts";
import { play } from "../programs/code/fixture.ts";
import { puzzles, run, setOf } from "../support/puzzles.ts";

setLocale({ ...english });

function pythonFor(game, saved) {
  defineBlocks({ info: game, programs: game.programs, say: gameText(game.id, game.messages) });
  const workspace = new Workspace();
  workspace.options.oneBasedIndex = false;
  serialization.workspaces.load(saved, workspace);
  return generate(workspace).python;
}

test.each([
  [beasts, beastBlocks],
  [worms, wormBlocks],
])("a game's first blocks stand for the Python that it stores with them", (game, blocks) => {
  expect(pythonFor(game, blocks.workspace)).toBe(blocks.python);
});

test("variables, functions, lists, loops and maths run on the server's Python", () => {
  const using = (name, state) => ({ ...state, fields: { VAR: { name, id: name } } });
  const get = (name) => using(name, block("variables_get"));
  const print = (TEXT) => block("text_print", { TEXT });
  const inTurn = (first, ...rest) =>
    rest.length > 0 ? { ...first, next: { block: inTurn(...rest) } } : first;
  const saved = workspaceWith(
    inTurn(
      using(
        "cells",
        block("variables_set", {
          VALUE: block("lists_create_with", { ADD0: 7, ADD1: 11, ADD2: 13 }),
        }),
      ),
      using(
        "cell",
        block("controls_forEach", {
          LIST: get("cells"),
          DO: using("energy", block("math_change", { DELTA: get("cell") })),
        }),
      ),
      print(get("energy")),
      using(
        "cell",
        block("controls_for", {
          FROM: 1,
          TO: block("lists_length", { VALUE: get("cells") }),
          BY: 2,
          DO: print(get("cell")),
        }),
      ),
      print(block("lists_indexOf", { VALUE: get("cells"), FIND: 13 })),
      print(block("math_single", { NUM: block("math_random_int", { FROM: 9, TO: 9 }) })),
      { type: "procedures_callnoreturn", extraState: { name: "walk" } },
    ),
  );
  saved.variables = ["cells", "cell", "energy"].map((name) => ({ name, id: name }));
  const step = word("go", block("lists_getIndex", { VALUE: get("cells"), AT: 1 }));
  saved.blocks.blocks.unshift({
    ...block("procedures_defnoreturn", { STACK: step }),
    fields: { NAME: "walk" },
  });

  const { printed, sentences, match } = play("python", pythonFor(beasts, saved), 2);
  expect(sentences).toEqual([]);
  expect(printed).toEqual(["31", "1", "3", "2", "3.0", "62", "1", "3", "2", "3.0"]);
  expect(match.state.beasts[0].last.answer).toBe(11);
});

test.each(puzzles.filter((puzzle) => languagesOf(puzzle).includes("blocks")))(
  "the blocks that $id offers solve it for three stars",
  (puzzle) => {
    const game = { beasts, worms }[puzzle.game];
    const resultOf = ({ blocks }) => run(puzzle, pythonFor(game, blocks), "blocks");
    const { stars, error } = resultOf(solutions[puzzle.id]);
    expect({ stars, error }).toEqual({ stars: 3 });
    for (const given of [puzzle.starter, puzzle.example ?? puzzle.starter])
      expect(resultOf(given).error.code).toBe(run(puzzle, given.python).error.code);

    const offered = [
      "program_start",
      ...blockTypesOf(puzzle),
      ...puzzle.words.map((name) => `word_${name}`),
    ];
    // The blocks for variables come as a group, and a number can be typed into a shadow.
    if (offered.includes("variables_set")) offered.push("variables_get", "math_change");
    const used = JSON.stringify(solutions[puzzle.id].blocks).matchAll(/"block":{"type":"(\w+)/g);
    expect([...used].map(([, type]) => type).filter((type) => !offered.includes(type))).toEqual([]);
  },
);

test.each([
  [beasts, "go(13)", "go to cell → 13"],
  [beasts, "isfood(17) or isweaker(17)", "food on cell ↓ 17 or weaker beast on cell ↓ 17"],
  [beasts, "energy() == 10", "my energy = 10"],
  [beasts, "count = count + 1", "set count to count + 1"],
  [worms, "turn", "turn left by … radians"],
  [worms, "if not sameteam(searchobj(0))", "if not thing at angle 0 is in my team"],
  [worms, "1.55 - gap * 0.05", "1.55 - gap × 0.05"],
])("a hint quotes code in the words of the blocks (%#)", (game, python, expected) => {
  const say = gameText(game.id, { ...puzzleScreen, ...game.messages });
  const { cells } = game === beasts ? beastBlocks : wormBlocks;
  expect(blockWording(python, say, cells).replaceAll("\ufe0e", "")).toBe(expected);
});

test("no brief or hint tells a pupil who uses blocks about another language", () => {
  for (const puzzle of puzzles.filter((one) => languagesOf(one).includes("blocks"))) {
    const { messages } = setOf(puzzle);
    for (const key of Object.keys(messages).filter((one) => one.startsWith(`puzzle.${puzzle.id}.`)))
      expect(messages[`${key}.blocks`] ?? messages[key]).not.toMatch(/Python|JavaScript/);
  }
});

test.each(["0,79", "0.79"])("a number block reads %s as a decimal", (typed) => {
  const number = new Workspace().newBlock("math_number");
  number.setFieldValue(typed, "NUM");
  expect(number.getFieldValue("NUM")).toBe(0.79);
});
