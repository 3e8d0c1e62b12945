// The rules do no I/O, so they read the files in the folder `economies` from texts.json, which a
// test keeps in step with them.
import { own } from "../../../../sdk/game/json.ts";
import texts from "../../economies/texts.json" with { type: "json" };

export const SHIPPED: Readonly<Record<string, string>> = texts;

/** Returns the text that the option `economy` stands for. */
export function textOf(option: string): string {
  return own(SHIPPED, option.trim().toLowerCase()) ?? option;
}
