// Turns a class of format 1 into format 2. It imports nothing, so that no later change alters what it does.

/** Only the fields that this step reads are listed. The others are carried over. */
interface Format1 {
  roster: {
    activeAt: number;
    deleting: boolean;
    pupils: { id: number; slips: number }[];
    returns: object[];
    projected: object | null;
  };
  rounds: {
    number: number;
    kind: string;
    level: string;
    groups: { pupils: number[]; applied: string | null }[];
  }[];
}

/**
 * In format 1, a device that was shut out of the class kept its seats in the class's matches. The pupils whose
 * personal code was replaced, and those who were removed, now get new tokens there.
 */
function outdatedMatches({ roster, rounds }: Format1): Record<string, number[]> {
  const isShutOut = (id: number): boolean =>
    roster.pupils.find((pupil) => pupil.id === id)?.slips !== 0;
  const outdated: Record<string, number[]> = {};
  for (const { number, kind, groups } of roster.deleting ? [] : rounds) {
    for (const [index, { pupils, applied }] of groups.entries()) {
      const hasMatch = kind !== "contest" || applied !== null;
      if (hasMatch && pupils.some(isShutOut))
        outdated[`${number}:${index}`] = pupils.filter(isShutOut);
    }
  }
  return outdated;
}

export function fromFormat1(stored: Format1): object {
  const { returns, ...roster } = stored.roster;
  return {
    roster: {
      ...roster,
      generatedNames: false,
      outdated: outdatedMatches(stored),
      failingSince: null,
      pupils: roster.pupils.map((pupil) => ({ ...pupil, lockouts: pupil.slips })),
      recoveryRequests: returns.map((request) => ({ ...request, askedAt: roster.activeAt })),
      projected: roster.projected && { ...roster.projected, replay: false },
      nextTeacherHash: null,
      secondTeacher: { on: false, links: 0 },
      withdrawals: 0,
      projectedAttempt: null,
      tasks: [],
      nextTask: 1,
      taskReceipts: [],
      missions: [],
      nextMission: 1,
    },
    rounds: stored.rounds.map(({ level, ...round }) => ({ ...round, difficulty: level })),
  };
}
