// The flat pictures of the board. Each is drawn around the middle of a box of `BOX` units.
import { type Layer, oval } from "../../../sdk/board/drawing/layers.ts";
import { PALETTE } from "../../../sdk/board/solids/palette.ts";

const { ink, gold, white } = PALETTE;

export const BOX = 36;

export const ART = {
  bolt: [["M5-15L-11 3H-2L-5 15L11-4H2Z", gold, ink, 4]],
  crown: [["M-14 11L-16-9L-7-1L0-13L7-1L16-9L14 11Z", gold, ink, 4]],
  pointer: [["M0 14L-14-2H-6V-14H6V-2H14Z", white, ink, 4.5]],
  ghost: [
    ["M-12 14V-3A12 12 0 0 1 12-3V14L6 9L0 14L-6 9Z", white, ink, 4],
    [oval(-5, -3, 2.4, 3.4) + oval(5, -3, 2.4, 3.4), ink],
  ],
  /** This is an upper jaw whose teeth end at the middle. */
  jaw: [
    ["M-16-8L-12 1L-8-6L-4 2L0-6L4 2L8-6L12 1L16-8Q0-14-16-8Z", white, ink, 2.4],
    ["M-17-8Q0-21 17-8Q0-11-17-8Z", "#e0304e", ink, 2.4],
  ],
} satisfies Record<string, Layer[]>;
