import { type SiteMessages, t, unchecked } from "../../../../../sdk/board/text/catalogue.ts";
import type { Params, ParamsOf, PlainKey } from "../../../../../sdk/game/text.ts";

/** Says why a class list cannot be used. There is one member for each message `list.fault.FAULT`. */
export type ListFault<Key extends keyof SiteMessages = keyof SiteMessages> =
  Key extends `list.fault.${infer Fault}`
    ? Key extends PlainKey<SiteMessages>
      ? { fault: Fault; params?: Params }
      : { fault: Fault; params: ParamsOf<SiteMessages, Key> }
    : never;

/** Returns the sentence for a fault. Its parameters were type-checked where the fault was made. */
export function explainFault({ fault, params }: ListFault): string {
  return unchecked(t)(`list.fault.${fault}`, params);
}
