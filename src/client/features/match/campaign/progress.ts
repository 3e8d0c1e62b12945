// A profile keeps the outcomes of its missions, because old matches are deleted. Each win and each
// number of stars has an entry of its own, so a device that is out of date cannot take either away.
import type { MatchSummary } from "../../../../engine/api/types.ts";
import type { Fields } from "../../../../sdk/game/json.ts";
import {
  type Campaign,
  missionAt,
  missionWithId,
  type NumberedMission,
} from "../../../../sdk/game/missions.ts";
import { entryNames, readEntry, writeEntry } from "../../../base/storage/entries.ts";

const BONUS_STARS = [3, 2];

/** The entry holds the best score. */
function winEntry(game: string, id: string): string {
  return `campaign:${game}:won:${id}`;
}

function starsEntry(game: string, id: string, stars: number): string {
  return `campaign:${game}:stars:${id}:${stars}`;
}

/** Records a win of this profile's. Recording it again changes nothing. */
export function recordOutcome({
  game,
  seat,
  mission,
}: Pick<MatchSummary, "game" | "seat" | "mission">): void {
  if (seat !== 0 || !mission?.outcome?.stars) return;
  const { stars, score } = mission.outcome;
  const win = winEntry(game, mission.id);
  writeEntry(win, Math.max(score, readEntry<number>(win) ?? score));
  if (stars > 1) writeEntry(starsEntry(game, mission.id, stars), true);
}

/** Reads how far a profile has come in one game's campaign. */
export class Progress {
  readonly #game: string;
  readonly #campaign: Campaign;
  readonly #entries: Fields;

  /** Without `entries`, it reads those of the current profile. */
  constructor(game: string, campaign: Campaign, entries?: Fields) {
    this.#game = game;
    this.#campaign = campaign;
    this.#entries =
      entries ??
      Object.fromEntries(entryNames(`campaign:${game}:`).map((name) => [name, readEntry(name)]));
  }

  /** This is null for a mission that has not been won. */
  bestScore({ id }: NumberedMission): number | null {
    const score = this.#entries[winEntry(this.#game, id)];
    return typeof score === "number" ? score : null;
  }

  stars(mission: NumberedMission): number {
    if (this.bestScore(mission) === null) return 0;
    return (
      BONUS_STARS.find((stars) => this.#entries[starsEntry(this.#game, mission.id, stars)]) ?? 1
    );
  }

  /** A mission that was won stays open, even if a later release puts a new one before it. */
  isOpen(mission: NumberedMission): boolean {
    const { after, number } = mission;
    const before = after
      ? missionWithId(this.#campaign, after)
      : missionAt(this.#campaign, number - 1);
    return !before || this.stars(before) > 0 || this.stars(mission) > 0;
  }

  /** Lists the whole of a campaign that ends, and an endless one as far as `beyond` missions past the last win. */
  missions(beyond: number): NumberedMission[] {
    const prefix = winEntry(this.#game, "");
    const won = Object.keys(this.#entries)
      .filter((name) => name.startsWith(prefix))
      .map((name) => missionWithId(this.#campaign, name.slice(prefix.length))?.number ?? 0);
    const length = Math.max(this.#campaign.missions.length, Math.max(0, ...won) + beyond);
    return Array.from({ length }, (_, index) => missionAt(this.#campaign, index + 1) ?? []).flat();
  }

  /** Returns the first mission that has not been won, or undefined if all have. */
  next(): NumberedMission | undefined {
    return this.missions(1).find((mission) => this.stars(mission) === 0);
  }
}
