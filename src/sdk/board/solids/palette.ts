export const PALETTE = {
  match: "#ffedb0",
  wood: "#f9d596",
  timber: "#c98a4b",
  bark: "#87553a",
  plaster: "#fff4dc",
  stone: "#fbf0de",
  rock: "#b0adc4",
  steel: "#e6eef8",
  mail: "#aebcd4",
  iron: "#6d7590",
  gold: "#ffc933",
  white: "#ffffff",
  ink: "#2d2440",
  straw: "#f2c45a",
  grass: "#a4d463",
  heath: "#c3dc6a",
  moss: "#88c258",
  pine: "#2f9463",
  leaf: "#5cb34f",
  lime: "#86c748",
  amber: "#f5a93b",
  soil: "#b9804e",
  sand: "#f2d398",
  clay: "#e0a866",
  wheat: "#ffdb5c",
  shallow: "#62d0d8",
  deep: "#35a5cf",
  cloud: "#fbfcff",
  snow: "#e9f0ff",
  soot: "#665688",
  ember: "#ff8a2a",
  flame: "#ffe066",
} as const;

/** `team` and `teamDark` stand for the colours of the model's owner, so one model serves all seats. */
export type Colour = keyof typeof PALETTE | "team" | "teamDark" | `#${string}`;

/** These colours are hardly shaded. */
export const GLOWING: readonly Colour[] = ["ember", "flame", "white"];
