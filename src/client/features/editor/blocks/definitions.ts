// Defines the blocks of a game's words and of a program's parts, and turns a workspace into Python.
import { type Block, Blocks, Names, Variables, type Workspace } from "blockly/core";
import "blockly/blocks";
import { Order, pythonGenerator as python } from "blockly/python";
import { wordsByFunction } from "../../../../programs/sandbox/words.ts";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import type { EditorGame } from "../game.ts";
import { type GameFunction, wordFunctions } from "../languages/vocabulary.ts";
import { defineCellBlock } from "./cell-picker.ts";
import { acceptDecimalCommas } from "./number-field.ts";

export interface WordBlock extends GameFunction {
  isAction: boolean;
}

python.INDENT = "    ";
acceptDecimalCommas();

/** While Python is generated, each line ends with this character and the id of its block. */
const ID_MARK = "\0";
const finishBlock = python.scrub_.bind(python);
python.scrub_ = (block, code, thisOnly) => {
  const marked = code.replace(/^(.*\S.*)\n/gm, (whole, line: string) =>
    line.includes(ID_MARK) ? whole : `${line}${ID_MARK}${block.id}\n`,
  );
  return finishBlock(block, marked, thisOnly);
};

function define(type: string, json: object, toPython: (typeof python.forBlock)[string]): void {
  Blocks[type] = {
    init(this: Block) {
      this.jsonInit(json);
    },
  };
  python.forBlock[type] = toPython;
}

function definePart(type: string, label: string, toPython: (block: Block) => string): void {
  const body = { message1: "%1", args1: [{ type: "input_statement", name: "BODY" }] };
  define(type, { message0: label, ...body, style: "part_blocks" }, toPython);
}

function nameOf(variable: string): string {
  return python.nameDB_?.getName(variable, Names.NameType.VARIABLE) ?? variable;
}

/** Every variable of a program of blocks lasts for the whole match. */
function actFunction(block: Block): string {
  const names = Variables.allUsedVarModels(block.workspace).map((one) => nameOf(one.getId()));
  const globals = names.length > 0 ? `${python.INDENT}global ${names.join(", ")}\n` : "";
  return `def act(view):\n${globals}${python.statementToCode(block, "BODY") || `${python.INDENT}pass\n`}`;
}

export function wordBlocks(game: EditorGame): WordBlock[] {
  const { words } = game.programs;
  if (!words) return [];
  return wordFunctions(game, "python").map((one) => ({
    ...one,
    isAction: Object.hasOwn(words.actions, wordsByFunction(words)[one.name] ?? ""),
  }));
}

/** Two games may use one word differently, so call this each time that a workspace is opened. */
export function defineBlocks(game: EditorGame): void {
  definePart("program_start", t("blocks.start"), (block) =>
    [python.blockToCode(block.getInputTargetBlock("BODY"))].flat().join(""),
  );
  definePart("program_act", t(game.info.realTime ? "blocks.round" : "blocks.turn"), actFunction);
  // Blockly's own code for this block needs the module `numbers`, which MicroPython lacks.
  python.forBlock.math_change = (block) =>
    `${nameOf(block.getFieldValue("VAR"))} += ${python.valueToCode(block, "DELTA", Order.NONE) || 0}\n`;
  if (game.programs.blocks?.cells) defineCellBlock(game.programs.blocks.cells);
  python.addReservedWords("act,view,legal,level");
  for (const { name, count, meaning, isAction } of wordBlocks({ ...game, offered: undefined })) {
    python.addReservedWords(name);
    const json = {
      message0: unchecked(game.say)(`block.${name}`),
      args0: count ? [{ type: "input_value", name: "VALUE" }] : [],
      inputsInline: true,
      tooltip: meaning,
      ...(isAction
        ? { previousStatement: null, nextStatement: null, style: "action_blocks" }
        : { output: null, style: "question_blocks" }),
    };
    define(`word_${name}`, json, (block) => {
      const call = `${name}(${count ? python.valueToCode(block, "VALUE", Order.NONE) || "None" : ""})`;
      return isAction ? `${call}\n` : [call, Order.FUNCTION_CALL];
    });
  }
}

export interface Generated {
  python: string;
  /** This has the id of the block that each line comes from, if there is one. */
  blockIds: (string | undefined)[];
}

/** A variable starts as 0, so that it can be counted up without being set first. */
export function generate(workspace: Workspace): Generated {
  const lines = python
    .workspaceToCode(workspace)
    .replace(/^(\S+) = None$/gm, "$1 = 0")
    .split("\n")
    .map((line) => line.split(ID_MARK));
  return {
    python: lines.map(([code]) => code).join("\n"),
    blockIds: lines.map(([, id]) => id),
  };
}
