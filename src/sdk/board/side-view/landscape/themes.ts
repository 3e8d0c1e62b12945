export interface Theme {
  /** These colours run from the top of the screen to the bottom. */
  sky: string;
  night: string;
  /** These are the lit side, the shaded side and the foot of a mountain. A cavern has none. */
  mountains?: { lit: string; shaded: string; foot: string; snow: boolean };
  /** The distant ridges, from the furthest on. */
  ridges: readonly string[];
  /** The ridges are wooded, bare, or covered in stalagmites. */
  ridgeTops: "pines" | "bare" | "spikes";
  distantSea: string;
  /** The ground's layers, from the surface down. */
  strata: readonly [string, ...string[]];
  /** The growth on top of the ground: its shade, its body and its lit edge. */
  turf: readonly [string, string, string];
  /** A hole shows a back wall of this colour. */
  hollow: string;
  plants: readonly ("pine" | "tree" | "autumnTree" | "palm" | "cactus" | "crystal")[];
}

const MEADOW: Theme = {
  sky: "#62b8f5, #9ddafa 32%, #dff5fb 60%, #fff1d0 80%",
  night: "#171d4d, #34397e 45%, #8a6aa6 80%",
  mountains: { lit: "#bcc6ee", shaded: "#9eabe0", foot: "#dce8e9", snow: true },
  ridges: ["#bfe3dc", "#a3d8bc", "#80c7a5"],
  ridgeTops: "pines",
  distantSea: "#a5e4e6",
  strata: ["#e9b877", "#d99f60", "#c4854f", "#aa6d46", "#8d5843"],
  turf: ["#63ad45", "#a4d463", "#c9ec84"],
  hollow: "#7d5449",
  plants: ["pine", "tree", "pine", "autumnTree"],
};

export const THEMES = {
  hills: MEADOW,
  custom: { ...MEADOW, plants: [] },
  bridges: {
    ...MEADOW,
    ridges: ["#d5e2cf", "#c6d9a4", "#a9c983"],
    turf: ["#7fae3e", "#c3dc6a", "#e2f095"],
    plants: ["autumnTree", "pine", "autumnTree", "tree"],
  },
  islands: {
    ...MEADOW,
    sky: "#4fb9f0, #94e0f7 32%, #dcf8f6 60%, #fff4d6 80%",
    mountains: { lit: "#b2dcdc", shaded: "#8fc5d2", foot: "#d9f1ec", snow: false },
    ridges: ["#b9e6da", "#9bdac4"],
    ridgeTops: "bare",
    strata: ["#f7dca4", "#edc687", "#dfac6c", "#c98f58", "#a9714b"],
    hollow: "#96664e",
    plants: ["palm"],
  },
  mesas: {
    ...MEADOW,
    sky: "#79b9ee, #c9d8ee 30%, #ffe0c0 58%, #ffcf96 80%",
    mountains: { lit: "#f2bba4", shaded: "#d99f9f", foot: "#fbdcbc", snow: false },
    ridges: ["#f7d0a8", "#efbb8e"],
    ridgeTops: "bare",
    strata: ["#e89a5c", "#d9814c", "#c46a42", "#a9563e", "#8d463c"],
    turf: ["#e0a866", "#f2d398", "#fff0c4"],
    plants: ["cactus"],
  },
  cavern: {
    sky: "#2b2352, #43397a 45%, #5a66a0 80%",
    night: "#1f1a3d, #352d66 45%, #4a538a 80%",
    ridges: ["#575a9c", "#4b4a8c", "#3f3b79"],
    ridgeTops: "spikes",
    distantSea: "#4a86b4",
    strata: ["#b0a6cf", "#9c91c0", "#887cad", "#74689a", "#625686"],
    turf: ["#2f9c8c", "#5fd4b8", "#a8f2da"],
    hollow: "#4e4270",
    plants: ["crystal"],
  },
} satisfies Record<string, Theme>;

export type ThemeName = keyof typeof THEMES;

export function isNight(): boolean {
  return matchMedia("(prefers-color-scheme: dark)").matches;
}

/** The sky is the CSS background behind a board's canvas, which costs nothing to paint. */
export function skyStyle(name: ThemeName): Record<string, string> {
  const { sky, night } = THEMES[name];
  return { "--day-sky": `linear-gradient(${sky})`, "--night-sky": `linear-gradient(${night})` };
}
