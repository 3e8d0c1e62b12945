// Sides differ by symbol as well as by colour. 10 colours and 7 symbols make 70 distinct pairs.
import type { JSX } from "preact";
import { at } from "../game/json.ts";

/** White text is readable on each of these colours. */
const COLOURS = [
  "#1f6fe0",
  "#d9352c",
  "#8a45d6",
  "#b35c00",
  "#0b8270",
  "#c92a86",
  "#4b7d12",
  "#4a5568",
  "#0a7ca5",
  "#80513a",
];

/**
 * These SVG paths fit a box from -1 to 1. They are a disc, a triangle, a square, a diamond, a star,
 * a cross and a crescent.
 */
const SYMBOLS = [
  "M-.8 0a.8.8 0 1 0 1.6 0a.8.8 0 1 0-1.6 0",
  "M0-.95L.95.7H-.95Z",
  "M-.72-.72H.72V.72H-.72Z",
  "M0-1L.9 0L0 1L-.9 0Z",
  "M0-1L.29-.4L.95-.31L.48.15L.59.81L0 .5L-.59.81L-.48.15L-.95-.31L-.29-.4Z",
  "M-.3-.9H.3V-.3H.9V.3H.3V.9H-.3V.3H-.9V-.3H-.3Z",
  "M.6-.7A.9.9 0 1 0 .6.7A.75.75 0 0 1 .6-.7",
];

export interface Player {
  /** The label is the player's name, or a description of a bot or a free seat. */
  label: string;
  kind: "human" | "bot" | "program";
  team: number;
  resigned: boolean;
  /** In a real-time match, this is true if the player has not been connected for a while. */
  away: boolean;
}

export function colourOf(seat: number): string {
  return at(COLOURS, seat % COLOURS.length);
}

export function symbolOf(seat: number): string {
  return at(SYMBOLS, seat % SYMBOLS.length);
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
