// A block that takes a cell holds a picker, which lays the cells out as the piece sees them.
import { type Block, Blocks, FieldDropdown, type MenuOption } from "blockly/core";
import { Order, pythonGenerator as python } from "blockly/python";
import type { CellPicker } from "../../../../sdk/board/programs/blocks.ts";
import { isFields, own } from "../../../../sdk/game/json.ts";

class CellField extends FieldDropdown {
  readonly #columns: number;

  constructor({ arrows, columns }: CellPicker) {
    super(arrows.map((arrow, cell): MenuOption => [`${arrow} ${cell}`.trim(), String(cell)]));
    this.#columns = columns;
  }

  /** A tap on a block in the toolbox adds the block, wherever the finger lands. */
  override isClickableInFlyout(): boolean {
    return false;
  }

  /** Blockly measures the menu as it opens it, so the style must be there before. */
  protected override showEditor_(event?: MouseEvent): void {
    document.body.style.setProperty("--picker-columns", `${this.#columns}`);
    document.body.classList.add("picks-cell");
    super.showEditor_(event);
    const moveHighlight = (pressed: KeyboardEvent): void => this.#moveHighlight(pressed);
    this.menu_?.getElement()?.addEventListener("keydown", moveHighlight, { capture: true });
  }

  /** Blockly's own arrow keys would treat the grid as a list. */
  #moveHighlight(event: KeyboardEvent): void {
    const steps = { Left: -1, Right: 1, Up: -this.#columns, Down: this.#columns };
    const step = own(steps, event.key.replace("Arrow", ""));
    if (step === undefined) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    for (let count = 0; count < Math.abs(step); count++)
      this.menu_?.[step > 0 ? "highlightNext" : "highlightPrevious"]();
  }

  protected override dropdownDispose_(): void {
    document.body.classList.remove("picks-cell");
    super.dropdownDispose_();
  }
}

export function defineCellBlock(picker: CellPicker): void {
  Blocks.cell = {
    init(this: Block) {
      this.appendDummyInput().appendField(new CellField(picker), "NUM");
      this.setOutput(true, "Number");
      this.setStyle("cell_blocks");
    },
  };
  python.forBlock.cell = (block) => [block.getFieldValue("NUM"), Order.ATOMIC];
}

/** Copies saved blocks, and puts the picker in place of each plain number that stands for a cell. */
export function withPickers<Saved extends object>(saved: Saved, picker?: CellPicker): Saved {
  const types = picker?.words.map((word) => `word_${word}`) ?? [];
  return JSON.parse(JSON.stringify(saved), (_key, value) => {
    if (!isFields(value) || !types.includes(String(value.type))) return value;
    const input = isFields(value.inputs) ? value.inputs.VALUE : null;
    if (!isFields(input)) return value;
    const { shadow = { fields: { NUM: picker?.usual[0] } } } = input;
    const cell = isFields(shadow) && isFields(shadow.fields) ? Number(shadow.fields.NUM) : -1;
    if (picker?.arrows[cell] !== undefined)
      input.shadow = { type: "cell", fields: { NUM: String(cell) } };
    return value;
  });
}
