import type { MigrationChain } from "../migrations.ts";
import { markMatchesOf } from "./outdated.ts";
import { type Classroom, newRoster, type Roster, type Round } from "./state.ts";

interface Format1 {
  roster: Roster;
  rounds: (Round & { level: string })[];
}

/**
 * In format 1, a device that was shut out of the class kept its seats in the class's matches. The pupils whose
 * personal code was replaced, and those who were removed, now get new tokens there.
 */
function fromFormat1({ roster: old, rounds: oldRounds }: Format1): Classroom {
  const roster: Roster = {
    ...newRoster(old, old.activeAt),
    ...old,
    pupils: old.pupils.map((pupil) => ({ ...pupil, lockouts: pupil.slips })),
    returns: old.returns.map((request) => ({ ...request, askedAt: old.activeAt })),
    projected: old.projected && { ...old.projected, replay: false },
  };
  const classroom = {
    roster,
    rounds: oldRounds.map(({ level, ...round }) => ({ ...round, difficulty: level })),
  };
  const everyId = Array.from({ length: old.nextPupil - 1 }, (_, index) => index + 1);
  const lockedOut = everyId.filter(
    (id) => roster.pupils.find((pupil) => pupil.id === id)?.lockouts !== 0,
  );
  markMatchesOf(classroom, lockedOut, lockedOut);
  return classroom;
}

/** The roster and the rounds are migrated together. The class's other rows have never changed. */
export const CLASS_FORMAT: MigrationChain = {
  name: "The class",
  version: 2,
  steps: { 1: fromFormat1 },
};
