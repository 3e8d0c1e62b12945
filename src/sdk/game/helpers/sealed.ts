// Helpers for choices that all seats make at the same time, and that stay secret until the last is made.

/** This holds each seat's choice, or null while it has made none. */
export type Sealed<Choice> = (Choice | null)[];

export function sealed<Choice>(seats: number): Sealed<Choice> {
  return Array(seats).fill(null);
}

/** Returns the seats that have not chosen yet. */
export function undecided(choices: Sealed<unknown>): number[] {
  return [...choices.keys()].filter((seat) => choices[seat] === null);
}

/** Records a choice. If it was the last, this returns all of them and empties `choices` for the next round. */
export function seal<Choice>(
  choices: Sealed<Choice>,
  seat: number,
  choice: Choice,
): Choice[] | null {
  choices[seat] = choice;
  if (undecided(choices).length > 0) return null;
  const revealed = [...choices] as Choice[];
  choices.fill(null);
  return revealed;
}

/** Returns what a viewer may know: their own choice, and who has chosen. */
export function sealedView<Choice>(
  choices: Sealed<Choice>,
  seat: number | null,
): { own: Choice | null; made: boolean[] } {
  return {
    own: seat === null ? null : (choices[seat] ?? null),
    made: choices.map((choice) => choice !== null),
  };
}
