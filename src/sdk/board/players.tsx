import type { JSX } from "preact";
import { colourOf, symbolOf } from "./teams.ts";

export interface Player {
  /** The label is the player's name, or a description of a bot or a free seat. */
  label: string;
  kind: "human" | "bot" | "program";
  team: number;
  resigned: boolean;
  /** In a real-time match, this is true if the player has not been connected for a while. */
  away: boolean;
}

export function Badge({ seat }: { seat: number }): JSX.Element {
  return (
    <svg
      class="badge"
      viewBox="-1.8 -1.8 3.6 3.6"
      style={{ background: colourOf(seat) }}
      aria-hidden="true"
    >
      <path d={symbolOf(seat)} />
    </svg>
  );
}
