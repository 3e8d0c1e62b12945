// A profile has one entry for each match that it has finished, so no device can count a match twice.
import { entryNames, readEntry, writeEntry } from "./entries.ts";

export const OUTCOMES = ["win", "draw", "loss"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Finished = [game: string, rivals: "people" | "bots", outcome: Outcome];

export function recordFinished(id: string, finished: Finished): void {
  // The end of an id is enough to tell matches apart, and gives no access to one.
  writeEntry(`result:${id.slice(-12)}`, finished);
}

export function finishedMatches(): Finished[] {
  return entryNames("result:").flatMap((name) => {
    const finished = readEntry<Finished>(name);
    return finished ? [finished] : [];
  });
}
