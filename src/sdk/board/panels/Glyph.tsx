// The small coloured pictures on a board's controls. Each is drawn around the middle of a 36 by 36 box.
import type { JSX } from "preact";
import type { Layer } from "../drawing/layers.ts";

const INK = "#2d2440";
const GLYPHS = {
  star: [
    [
      "M0-15L4.4-5.1L15.2-3.9L7.1 3.3L9.4 13.9L0 8.5L-9.4 13.9L-7.1 3.3L-15.2-3.9L-4.4-5.1Z",
      "#ffcf3a",
      "#c97d0a",
      2.6,
    ],
    [
      "M0 1V-15L4.4-5.1ZL15.2-3.9L7.1 3.3ZL9.4 13.9L0 8.5ZL-9.4 13.9L-7.1 3.3ZL-15.2-3.9L-4.4-5.1Z",
      "#f7a81b",
    ],
  ],
  litMatch: [
    ["M-10 15.5L-1 1", "none", "#ffe9bd", 4.5],
    ["M4-17C5-11 11-8 10-2A9 9 0 0 1-8-4C-7-10 1-10 4-17", "#ffd23e"],
    ["M3-10C4-7 7-5 6-2A5 5 0 0 1-4-3C-3-7 1-7 3-10", "#fffbe6"],
    ["M-1 1L.5-1.5", "none", "#8a2c12", 6.5],
  ],
  flask: [
    ["M-4-13H4V-4L12.5 10Q14 14 10 14H-10Q-14 14-12.5 10L-4-4Z", "#e6f7fa", INK, 4.4],
    ["M-7.6 2H7.6L12.5 10Q14 14 10 14H-10Q-14 14-12.5 10Z", "#2fbf9a"],
    ["M-6-14H6", "none", INK, 3.2],
    ["M-3 9v.1M4 6v.1", "none", "#fff", 3.4],
  ],
  bulb: [
    ["M-5 8C-5 3-11 2-11-5A11 10.5 0 0 1 11-5C11 2 5 3 5 8V12Q0 17-5 12Z", "#ffe066", INK, 4.4],
    ["M-5 8H5V12Q0 17-5 12Z", "#aebcd4"],
    ["M-6-5Q-6-10-1-11", "none", "#fff", 2.6],
  ],
  crown: [["M-14 11L-16-9L-7-1L0-13L7-1L16-9L14 11Z", "#ffcf3a", "#c97d0a", 2.6]],
  sword: [
    ["M14-14L13-5L-1 8L-8 1L5-13Z", "#e6eef8", INK, 4],
    ["M-11-1L1 11M-5 5L-12 12", "none", INK, 8],
    ["M-11-1L1 11M-5 5L-12 12", "none", "#ffc933", 4],
  ],
  grow: [["M0-15L14 1H6V14H-6V1H-14Z", "#7be07b", "#fff", 4]],
} satisfies Record<string, Layer[]>;

export type GlyphName = keyof typeof GLYPHS;

interface PictureProps {
  layers: readonly Layer[];
  /** The layers are drawn around the middle of a box of this size. */
  box: number;
  /** Without a label, the picture is hidden from screen readers. */
  label?: string;
}

export function LayerPicture({ layers, box, label }: PictureProps): JSX.Element {
  return (
    <svg
      class="picture glyph"
      viewBox={`${-box / 2} ${-box / 2} ${box} ${box}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {layers.map(([path, fill, stroke, width], index) => (
        <path key={index} d={path} fill={fill} stroke={stroke} stroke-width={width} />
      ))}
    </svg>
  );
}

export function Glyph({ name, label }: { name: GlyphName; label?: string }): JSX.Element {
  return <LayerPicture layers={GLYPHS[name]} box={36} label={label} />;
}
