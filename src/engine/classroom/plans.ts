import { at } from "../../sdk/game/json.ts";
import type { Holder } from "../match/controls.ts";
import { hashToken } from "../match/seats/access.ts";
import type { Plan, SeatRequest } from "../match/seats/lobby.ts";
import { matchSecret, seatToken } from "./secrets.ts";
import type { Group, Place, Roll, Round } from "./state.ts";

/** What stands in a match for a pupil who was removed. */
const NOBODY = "–";

export interface Materials {
  options: unknown;
  program(key: string): string | null;
}

/** By seat. A contest's match is played to its end whoever has left. */
export function holdersOf(roll: Roll, round: Round, group: Group, place: Place): Holder[] {
  return group.pupils.map((id) => {
    const pupil = roll.pupils.find((one) => one.id === id);
    return {
      name: pupil?.name ?? NOBODY,
      tokenHash: hashToken(seatToken(roll, place, id)),
      gone: round.kind === "play" && (!pupil || Boolean(group.left?.includes(id))),
    };
  });
}

/** The match of a group. Its id and its seed are the same whenever it is asked for. */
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
  const guests = holdersOf(roll, round, group, place).map(({ name, tokenHash }, seat) => ({
    name,
    tokenHash,
    program: materials.program(round.programs?.[at(group.pupils, seat)] ?? ""),
  }));
  const allowances = group.pupils.flatMap((id, seat) => {
    const left = roll.pupils.find((pupil) => pupil.id === id)?.seatRows;
    return left ? [[seat, left] as const] : [];
  });
  const isPlayed = round.kind === "play";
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
    // The real-time matches that a round begins with tick at the teacher's wish.
    pupilsPay: isPlayed && place.group >= (round.ticking ?? 0),
  };
  const screen = {
    seat: null,
    host: false,
    live: true,
    tokenHash: hashToken(matchSecret(roll, place, "screen")),
  };
  return {
    header,
    seats,
    guests,
    devices: [screen],
    chat: false,
    allowances: Object.fromEntries(allowances),
    hurried: !isPlayed,
  };
}
