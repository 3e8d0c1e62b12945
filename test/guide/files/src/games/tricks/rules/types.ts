export interface Trick {
  winner: number;
  /** The card that led, then the answer. */
  cards: [number, number];
  stars: number;
}

export interface State {
  hands: number[][];
  /** The stars of each trick to come. Only the first is face up. */
  prizes: number[];
  led: number | null;
  turn: number;
  tricks: Trick[];
  resigned: number | null;
}

export interface View {
  hand: number[];
  prize: number | null;
  led: number | null;
  last: Trick | null;
  stars: number[];
}

export interface Tricks {
  options: { cards: number };
  level: null;
  state: State;
  view: View;
  command: { type: "play"; card: number };
  event: Trick;
}
