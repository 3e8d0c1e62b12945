// Each mission of the campaign is an ordinary match on a new map, with its own options and rivals.
import { WAVES } from "./figures.ts";
import type { Options } from "./types.ts";

export interface Mission {
  /**
   * The messages `campaign.IDEA` and `campaign.IDEA.about` hold the mission's title and briefing.
   */
  idea:
    | "steps"
    | "growth"
    | "towers"
    | "ogres"
    | "rival"
    | "riders"
    | "hard"
    | "sea"
    | "fronts"
    | "hell"
    | "siege"
    | "war";
  /** The list holds each rival bot's difficulty. If it is empty, the player only has to survive. */
  rivals: string[];
  options: Pick<Options, "size" | "rounds"> & Partial<Options>;
}

const FIRST_MISSIONS: Mission[] = [
  { idea: "steps", rivals: [], options: { size: 12, rounds: 9, waveEvery: 3 } },
  { idea: "growth", rivals: [], options: { size: 12, rounds: 11, waveEvery: 4, firstWave: 2 } },
  { idea: "towers", rivals: [], options: { size: 12, rounds: 14, waveEvery: 4, waves: "fierce" } },
  { idea: "ogres", rivals: [], options: { size: 14, rounds: 15, waveEvery: 4, firstWave: 3 } },
  { idea: "rival", rivals: ["easy"], options: { size: 12, rounds: 16 } },
  { idea: "riders", rivals: ["easy", "easy"], options: { size: 16, rounds: 20 } },
  { idea: "hard", rivals: ["hard"], options: { size: 12, rounds: 20 } },
  { idea: "sea", rivals: ["hard", "easy"], options: { size: 16, rounds: 25 } },
  { idea: "fronts", rivals: ["hard", "hard"], options: { size: 16, rounds: 30 } },
  { idea: "hell", rivals: ["hell"], options: { size: 16, rounds: 30 } },
];

/**
 * Missions count from 1. After the first ten, sieges and wars alternate, and the waves keep
 * growing.
 */
export function missionOf(number: number): Mission {
  const mission = FIRST_MISSIONS[number - 1] ?? endlessMission(number - FIRST_MISSIONS.length);
  return { ...mission, options: { ...mission.options, campaign: number } };
}

function endlessMission(step: number): Mission {
  const pair = Math.ceil(step / 2);
  const wave = (first: number): number => Math.min(WAVES.strongestFirst, first + pair);
  if (step % 2 === 1) {
    const rounds = Math.min(60, 18 + 2 * pair);
    return {
      idea: "siege",
      rivals: [],
      options: { size: 16, rounds, waves: "fierce", firstWave: wave(3) },
    };
  }
  const rivals = Array.from({ length: Math.min(3, 1 + pair) }, () => "hell");
  return { idea: "war", rivals, options: { size: 18, rounds: 30, firstWave: wave(0) } };
}
