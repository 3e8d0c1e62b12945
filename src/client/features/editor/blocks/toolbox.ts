// Lists the blocks that can be chosen, and gives them their colours.
import { Theme, Themes, type utils } from "blockly/core";
import { type BlockState, block, word } from "../../../../sdk/board/programs/blocks.ts";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import type { EditorGame } from "../game.ts";
import { withPickers } from "./cell-picker.ts";
import { type WordBlock, wordBlocks } from "./definitions.ts";

/** White text is readable on each of these. They are named as Blockly names its styles. */
const COLOURS = {
  part: "#4a5470",
  cell: "#4a5470",
  action: "#c8401f",
  question: "#0d6fc2",
  logic: "#9a6200",
  loop: "#1f8040",
  math: "#5555c9",
  text: "#0b7d78",
  list: "#8a45c2",
  variable: "#bd3475",
  procedure: "#7a5540",
};

export const theme: Theme = Theme.defineTheme("matchstick", {
  name: "matchstick",
  base: Themes.Classic,
  blockStyles: Object.fromEntries(
    Object.entries(COLOURS).map(([name, colourPrimary]) => [`${name}_blocks`, { colourPrimary }]),
  ),
  fontStyle: { family: "Nunito, system-ui, sans-serif", weight: "700", size: 13 },
});

const text = { shadow: { type: "text", fields: { TEXT: "abc" } } };

const COMMON: Record<"logic" | "loop" | "math" | "text" | "list", BlockState[]> = {
  logic: [
    block("controls_if"),
    { type: "controls_if", extraState: { hasElse: true } },
    { type: "controls_if", extraState: { elseIfCount: 1, hasElse: true } },
    block("logic_compare", { A: 0, B: 0 }),
    ...["logic_operation", "logic_negate", "logic_boolean"].map((type) => block(type)),
  ],
  loop: [
    block("controls_repeat_ext", { TIMES: 3 }),
    block("controls_whileUntil"),
    block("controls_for", { FROM: 0, TO: 24, BY: 1 }),
    block("controls_forEach"),
    block("controls_flow_statements"),
  ],
  math: [
    block("math_number"),
    block("math_arithmetic", { A: 1, B: 1 }),
    block("math_modulo", { DIVIDEND: 13, DIVISOR: 5 }),
    block("math_single", { NUM: 9 }),
    block("math_round", { NUM: 3.1 }),
    block("math_random_int", { FROM: 1, TO: 6 }),
    block("math_random_float"),
  ],
  text: [{ type: "text_print", inputs: { TEXT: text } }, block("text"), block("text_join")],
  list: [
    block("lists_create_with", { ADD0: 7, ADD1: 11, ADD2: 13 }),
    block("lists_repeat", { ITEM: 0, NUM: 5 }),
    block("lists_length"),
    block("lists_isEmpty"),
    block("lists_indexOf"),
    block("lists_getIndex", { AT: 0 }),
    block("lists_setIndex", { AT: 0 }),
  ],
};

/** A narrow screen has room for this many blocks without categories, and a wide one for `wide`. */
const MOST_UNSORTED = { narrow: 6, wide: 10 };

/** With `types`, the toolbox has only those of the common blocks. */
export function toolboxOf(
  game: EditorGame,
  isNarrow: boolean,
  types?: readonly string[],
): utils.toolbox.ToolboxInfo {
  const { numbers = {}, cells } = game.programs.blocks ?? {};
  const isWanted = ({ type }: BlockState): boolean => types?.includes(type) ?? true;
  const filled = ({ name, count, isAction }: WordBlock): BlockState[] => {
    if (isAction && cells?.words.includes(name)) return cells.usual.map((cell) => word(name, cell));
    if (count === 0 || name in numbers) return [word(name, numbers[name])];
    return [{ ...word(name), inputs: { VALUE: { shadow: word("me") } } }];
  };
  const all = wordBlocks(game);
  // `me` is of use only where a function takes an object.
  const takesObjects = all.some(({ name, count }) => count && !(name in numbers));
  const words = all.filter(({ name }) => name !== "me" || takesObjects);
  const listed: [name: string, states: BlockState[]][] = [
    ["action", words.filter(({ isAction }) => isAction).flatMap(filled)],
    ["question", words.filter(({ isAction }) => !isAction).flatMap(filled)],
    ...Object.entries(COMMON).map(([name, states]): [string, BlockState[]] => [
      name,
      states.filter(isWanted),
    ]),
  ];
  const itemsOf = (states: BlockState[]) =>
    withPickers(states, cells).map((state) => ({ kind: "block", ...state }));
  const custom = Object.entries({ variable: "variables_set", procedure: "procedures_defnoreturn" })
    .filter(([, type]) => isWanted({ type }))
    .map(([name]) => name);
  const unsorted = listed.flatMap(([, states]) => states);
  if (custom.length === 0 && unsorted.length <= MOST_UNSORTED[isNarrow ? "narrow" : "wide"])
    return {
      kind: "flyoutToolbox",
      contents: itemsOf(unsorted).map((one) => ({ ...one, gap: 10 })),
    };

  const category = (name: string) => ({
    kind: "category",
    name: unchecked(t)(`blocks.${name}`),
    colour: COLOURS[name as keyof typeof COLOURS],
  });
  return {
    kind: "categoryToolbox",
    contents: [
      ...listed
        .filter(([, states]) => states.length > 0)
        .map(([name, states]) => ({ ...category(name), contents: itemsOf(states) })),
      ...custom.map((name) => ({ ...category(name), custom: name.toUpperCase() })),
    ],
  };
}
