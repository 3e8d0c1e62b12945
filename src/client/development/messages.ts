// These messages pass between the panel and the frame of a screen.
import type { BoardProps, Transition } from "../../sdk/board/contract.ts";

export interface Screen
  extends Pick<BoardProps, "level" | "options" | "seat" | "players" | "result" | "canAct">,
    Pick<Transition, "before" | "view" | "events"> {
  game: string;
}

/** A command brings a port, on which the panel answers whether it was accepted. */
export type ScreenMessage = { type: "ready" } | { type: "command"; command: unknown };
