// Helps a game to write its first draft of blocks, in the form in which Blockly saves them.

export interface BlockState {
  type: string;
  [property: string]: unknown;
}

/** Describes the grid from which a cell is chosen. Cells are numbered row by row. */
export interface CellPicker {
  /** These functions take a cell. */
  words: string[];
  columns: number;
  /** This has a sign for each cell, which may be empty. */
  arrows: string[];
  /** The toolbox has an action's block once for each of these cells. */
  usual: number[];
}

export interface BlockSupport {
  /** This is the first draft, and `python` is the text that it stands for. */
  workspace: object;
  python: string;
  /** A new block of these functions holds this number. Any other function that takes a value holds `me`. */
  numbers: Record<string, number>;
  cells?: CellPicker;
}

/** A shadow is a value that another block can be dropped on. */
export function numberInput(value: number): object {
  return { shadow: { type: "math_number", fields: { NUM: value } } };
}

export function block(type: string, inputs: Record<string, BlockState | number> = {}): BlockState {
  const filled = Object.entries(inputs).map(([name, input]) => [
    name,
    typeof input === "number" ? numberInput(input) : { block: input },
  ]);
  return { type, inputs: Object.fromEntries(filled) };
}

/** Returns the block of one of the game's functions. Its label is the message `block.NAME`. */
export function word(name: string, value?: BlockState | number): BlockState {
  return block(`word_${name}`, value === undefined ? {} : { VALUE: value });
}

export function ifElse(condition: BlockState, then: BlockState, otherwise: BlockState): BlockState {
  const inputs = { IF0: condition, DO0: then, ELSE: otherwise };
  return { ...block("controls_if", inputs), extraState: { hasElse: true } };
}

/** Returns a workspace in which `body` is the function `act`. */
export function workspaceWith(body: BlockState): object {
  const blocks = [
    { ...block("program_start"), x: 16, y: 16, deletable: false },
    { ...block("program_act", { BODY: body }), x: 16, y: 170, deletable: false },
  ];
  return { blocks: { languageVersion: 0, blocks } };
}
