// Craters has no secrets. A view leaves out only what would make its patches larger.
import type { Viewer } from "../../../sdk/game/contract.ts";
import { WEAPON_NAMES } from "./figures.ts";
import { refusal } from "./refusals.ts";
import type { Command, Fire, Level, State, View, Weapon } from "./types.ts";
import { HANDLING } from "./weapons/kinds.ts";

const SAMPLE = { angles: [20, 45, 70, 110, 135, 160], powers: [35, 60], steps: [20, 80] };

export function view(state: State, { seat, omniscient }: Viewer): View {
  const { worms, items, changes, water, wind, teams, round, turn, clock, nextId } = state;
  const { rounds, floodRound, history } = state;
  return {
    ...{ worms, items, changes, water, wind, teams, round, turn, clock, nextId },
    ...{ rounds, floodRound, history },
    lastShot: state.seats[seat ?? -1]?.lastShot ?? null,
    bestShot: state.ended || omniscient ? state.bestShot : null,
  };
}

function sampleShots(seen: View, weapon: Weapon): Fire[] {
  const shot: Fire = { type: "fire", weapon };
  switch (HANDLING[weapon].aim) {
    case "arc":
      return SAMPLE.angles.flatMap((angle) =>
        SAMPLE.powers.map((power) => ({ ...shot, angle, power })),
      );
    case "line":
      return SAMPLE.angles.map((angle) => ({ ...shot, angle }));
    case "point":
      return Object.values(seen.worms)
        .filter(({ x, y }) => x >= 0 && y >= 40)
        .map(({ x, y }) => ({ ...shot, x, y: y - 40 }));
    case "drop":
      return [shot];
  }
}

export function legal(seen: View, level: Level): Command[] {
  if (!seen.turn) return [];
  const moves = (["left", "right"] as const).flatMap((direction): Command[] => [
    ...SAMPLE.steps.map((steps): Command => ({ type: "walk", direction, steps })),
    { type: "jump", direction },
  ]);
  const shots = WEAPON_NAMES.flatMap((weapon) => sampleShots(seen, weapon));
  const all: Command[] = [{ type: "endTurn" }, ...moves, ...shots];
  return all.filter((command) => !refusal(seen, level, command));
}
