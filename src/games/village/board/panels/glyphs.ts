// The pictures of orders. Each is drawn around the middle of a 36 by 36 box.
import type { Layer } from "../../../../sdk/board/drawing/layers.ts";

const INK = "#2d2440";

export const GLYPHS = {
  menu: [
    ["M-12-12h9v9h-9zM3 3h9v9H3z", "#ffc933", INK, 4],
    ["M3-12h9v9H3zM-12 3h9v9h-9z", "#62d0d8", INK, 4],
  ],
  stop: [
    ["M-6-14H6L14-6V6L6 14H-6L-14 6V-6Z", "#ff4f40", INK, 4],
    ["M-7 0H7", "none", "#fff", 4.5],
  ],
  march: [["M-14-5H2V-13L15 0L2 13V5H-14Z", "#7be07b", INK, 4]],
  queue: [
    ["M-13-10H13M-13 0H13M-13 10H-2M9 6V15M4.5 10.5H13.5", "none", INK, 7.5],
    ["M-13-10H13M-13 0H13M-13 10H-2M9 6V15M4.5 10.5H13.5", "none", "#ffc933", 3.5],
  ],
  rally: [
    ["M-9-14L14-7L-9 2Z", "#ffc933", INK, 4],
    ["M-9-14V15", "none", "#87553a", 4],
  ],
  box: [
    ["M-13-13H13V13H-13Z", "#e6f7fa", INK, 3],
    ["M-5 4v.1M5-3v.1", "none", "#3387ff", 9],
  ],
} satisfies Record<string, Layer[]>;
