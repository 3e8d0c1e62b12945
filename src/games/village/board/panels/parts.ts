import type { Me, View } from "../../rules/types.ts";
import type { Controls } from "../controls.ts";
import type { Props } from "../types.ts";

/** Every part of a player's controls gets these. `view` includes the orders that are on their way. */
export interface PartProps {
  board: Props;
  view: View;
  me: Me;
  controls: Controls;
}
