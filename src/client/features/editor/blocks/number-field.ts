import { FieldNumber, fieldRegistry } from "blockly/core";

/** Blockly drops commas, so that 0,79 becomes 79. Many phones' keypads have no other decimal sign. */
class DecimalField extends FieldNumber {
  protected override doClassValidation_(typed?: unknown): number | null {
    return super.doClassValidation_(typeof typed === "string" ? typed.replace(",", ".") : typed);
  }
}

export function acceptDecimalCommas(): void {
  fieldRegistry.unregister("field_number");
  fieldRegistry.register("field_number", DecimalField);
}
