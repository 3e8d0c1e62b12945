import type { Props } from "../describe.ts";
export interface LevelProps {
  board: Props;
  level: number;
}
