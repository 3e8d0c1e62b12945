// The rules do no I/O, so the files in ../economies reach them through texts.json, which a test keeps in step.
import { own } from "../../../../sdk/game/json.ts";
import texts from "../../economies/texts.json" with { type: "json" };

export const SHIPPED: Readonly<Record<string, string>> = texts;

/** Returns the text that the option `economy` stands for. */
export function textOf(option: string): string {
  return own(SHIPPED, option.trim().toLowerCase()) ?? option;
}
