import type { BoardProps } from "../../../sdk/board/contract.ts";
import type { PlainKey } from "../../../sdk/game/text.ts";
import type { CratersTypes } from "../rules/types.ts";

export type Props = BoardProps<CratersTypes>;
export type Say = Props["say"];
/** This is the key of a sentence that needs no parameters. */
export type TextKey = PlainKey<CratersTypes["messages"]>;
