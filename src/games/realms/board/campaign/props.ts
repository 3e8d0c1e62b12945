import type { Props } from "../types.ts";
export interface LevelProps {
  board: Props;
  level: number;
}
