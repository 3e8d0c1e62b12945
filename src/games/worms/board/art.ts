// The pictures of food and of the board's buttons. Each fits a box of 48 by 48.
import { box, type Layer, oval } from "../../../sdk/board/drawing/layers.ts";
import { PALETTE } from "../../../sdk/board/solids/palette.ts";

const INK = PALETTE.ink;
const VIOLET = "#a45be8";

export const ART = {
  apple: [
    ["M0-10Q0-17 3-20", "none", INK, 3],
    ["M0-9C-24-20-22 19-6 19Q0 17 6 19C22 19 24-20 0-9Z", "#ff4f40", INK, 3.4],
    ["M3-14Q8-23 16-19Q12-11 3-14Z", PALETTE.leaf, INK, 2.4],
    ["M-12 1Q-12-5-7-6", "none", "#ffffffaa", 2.8],
  ],
  toadstool: [
    ["M-6 0H6L8 19H-8Z", PALETTE.plaster, INK, 3.4],
    ["M-20 4A20 22 0 0 1 20 4Z", VIOLET, INK, 3.4],
    ["M-10-3v.1M1-11v.1M10-2v.1", "none", "#d6ff7a", 7],
  ],
  wizardHat: [
    ["M-13 12L2-21L14 12Z", VIOLET, INK, 3.4],
    [oval(0, 14, 21, 5), "#7135b5", INK, 3.4],
    ["M1-6L3-1L8 0L4 3L5 8L1 5L-3 8L-2 3L-6 0L-1-1Z", PALETTE.flame],
  ],
  robot: [
    ["M0-10V-17", "none", INK, 3],
    [oval(0, -18, 3.5), "#ff4f40", INK, 2.4],
    [box(-17, -9, 34, 27), PALETTE.mail, INK, 3.4],
    ["M-7 1v.1M7 1v.1", "none", INK, 10],
    ["M-7 1v.1M7 1v.1", "none", "#7ff0ff", 6],
    ["M-7 12H7", "none", INK, 2.6],
  ],
} satisfies Record<string, Layer[]>;
