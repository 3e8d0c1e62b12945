// A campaign is a list of missions. Each is an ordinary match of one person, in seat 0, against bots.
import type { GameTypes } from "./game-types.ts";

/** Measures are numbers that say how a player is doing. A profile keeps the best `score` of each mission. */
export type Measures = { score: number } & Record<string, number>;

/** A target is a bound on one of the measures. */
export type Target<Name = string> =
  { measure: Name; atLeast: number } | { measure: Name; atMost: number };

/** A step of a guide is shown until its target is met. Its sentence is the message `guide.TEXT`. */
export interface GuideStep<Name = string> {
  text: string;
  until: Target<Name>;
}

export interface Mission<T extends GameTypes = GameTypes, Name = string> {
  /** Matches and profiles store the id, so it never changes. A mission's place in the list may. */
  id: string;
  /** A win of the mission with this id opens this one. By default, that is the one before it in the list. */
  after?: string;
  /** The messages `campaign.TOPIC` and `campaign.TOPIC.about` hold the title and the briefing. */
  topic: string;
  options: Partial<T["options"]>;
  /** The list holds the difficulty of each bot, from seat 1 on. */
  bots: string[];
  /** The list holds the team of each seat, from seat 0 on. By default, nobody has an ally. */
  teams?: number[];
  /** This message says how the match is won. The mission's options fill its placeholders. */
  goal: string;
  /** The player is shown these steps one after another. */
  guide?: GuideStep<Name>[];
  /**
   * A win earns one star, and another for each of these targets that is met at the end. There are at most
   * two. The sentence of each is the message `target.MEASURE.atLeast` or `.atMost`, with the bound as `count`.
   */
  bonuses: Target<Name>[];
}

export interface Campaign<T extends GameTypes = GameTypes> {
  /** Winning a mission opens the next. */
  missions: Mission<T>[];
  /** An endless campaign goes on after its list, with missions whose ids are the numbers from `firstId`. */
  endless?: { firstId: number; mission(id: number): Omit<Mission<T>, "id"> };
  /** It reads the player's own view, so a guide can give no secret away. */
  measure(view: T["view"], level: T["level"]): Measures;
}

/** Players see a mission's `number`, which is its place in the campaign and counts from 1. */
export type NumberedMission<T extends GameTypes = GameTypes> = Mission<T> & { number: number };

/** Returns undefined past the end of the campaign. */
export function missionAt<T extends GameTypes>(
  { missions, endless }: Campaign<T>,
  number: number,
): NumberedMission<T> | undefined {
  const listed = missions[number - 1];
  if (listed) return { ...listed, number };
  if (!endless || number <= missions.length) return undefined;
  const id = endless.firstId + number - missions.length - 1;
  return { ...endless.mission(id), id: String(id), number };
}

export function missionWithId<T extends GameTypes>(
  campaign: Campaign<T>,
  id: string,
): NumberedMission<T> | undefined {
  const { missions, endless } = campaign;
  const index = missions.findIndex((mission) => mission.id === id);
  if (index >= 0) return missionAt(campaign, index + 1);
  if (!endless || !/^[1-9]\d{0,8}$/.test(id) || Number(id) < endless.firstId) return undefined;
  return missionAt(campaign, missions.length + 1 + Number(id) - endless.firstId);
}

export function isMet(target: Target, measures: Measures): boolean {
  const value = measures[target.measure] ?? 0;
  return "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
}
