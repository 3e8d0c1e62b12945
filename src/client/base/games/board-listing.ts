import { type ComponentType, h } from "preact";
import type { BoardModule, BoardProps, Listing } from "../../../sdk/board/contract.ts";

type Exports = Omit<BoardModule, "Board"> & {
  default: BoardModule | ComponentType<BoardProps & { view: unknown }>;
};

/** Makes the listing of a game that has none. A board that is a component exports the rest of a module by name. */
export function listingOfBoard(load: () => Promise<Exports>): Listing {
  return {
    async board() {
      const { default: board, ...rest } = await load();
      if (typeof board !== "function") return { default: board };
      const Board = (props: BoardProps) => h(board, { ...props, view: props.transition.view });
      return { default: { ...rest, Board } };
    },
  };
}
