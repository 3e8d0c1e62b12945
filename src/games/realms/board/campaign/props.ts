import type { Props } from "../types.ts";
export interface MissionProps {
  board: Props;
  mission: number;
}
