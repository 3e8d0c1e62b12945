import { hashToken } from "../match/access.ts";
import type { Plan, SeatRequest } from "../match/lobby.ts";
import { matchSecret } from "./secrets.ts";
import type { Group, Place, Roll, Round } from "./state.ts";

/** What stands in a match for a pupil who was removed. */
export const NOBODY = "–";

export interface Materials {
  options: unknown;
  program(key: string): string | null;
}

/** The match of a group. It is the same whenever it is asked for. */
export function matchPlan(
  roll: Roll,
  round: Round,
  group: Group,
  place: Place,
  materials: Materials,
): Plan {
  const { turnSeconds: seconds } = round;
  const seats = Array.from(
    { length: group.size },
    (_, seat): SeatRequest =>
      seat < group.pupils.length ? { kind: "human" } : { kind: "bot", level: round.level },
  );
  const guests = group.pupils.map((pupil) => ({
    name: roll.pupils.find(({ id }) => id === pupil)?.name ?? NOBODY,
    tokenHash: hashToken(matchSecret(roll, place, { pupil })),
    program: materials.program(round.programs?.[pupil] ?? ""),
  }));
  const header: Plan["header"] = {
    id: matchSecret(roll, place, "id"),
    game: round.game,
    options: materials.options,
    settings: {
      seedChosen: false,
      liveView: round.liveView ? "host" : "off",
      standIn: true,
      clock: seconds === null ? null : { seconds, onExpiry: "bot" },
      claims: false,
    },
    seed: matchSecret(roll, place, "seed"),
    secret: matchSecret(roll, place, "secret"),
    hostHash: hashToken(matchSecret(roll, place, "host")),
    classroom: { code: roll.code, ...place },
  };
  const screen = {
    seat: null,
    host: false,
    live: true,
    tokenHash: hashToken(matchSecret(roll, place, "screen")),
  };
  return { header, seats, guests, devices: [screen], chat: false };
}
