// Turns a pairing into the plan from which its match is created.
import { languageOfFile } from "../../programs/file-names.ts";
import { at } from "../../sdk/game/json.ts";
import { matchSecret, type SeatHolder, seatHolder } from "../group/matches.ts";
import { hashToken } from "../group/tokens.ts";
import type { MatchPlan, SeatRequest } from "../match/seats/lobby.ts";
import { matchSource } from "./secrets.ts";
import type { Classroom, MatchRef } from "./state.ts";

/** The large parts of a round, which are stored in rows of their own. */
export interface RoundFiles {
  options: unknown;
  program(key: string): string | null;
}

/** The list is in the order of the seats. A contest's match is played to its end, whoever has left. */
export function seatHolders({ roster, rounds }: Classroom, ref: MatchRef): SeatHolder[] {
  const { kind, groups } = at(rounds, ref.round - 1);
  const { pupils, left = [] } = at(groups, ref.group);
  return pupils.map((id) => {
    const holder = seatHolder(matchSource(roster, ref), roster.pupils, id);
    return { ...holder, gone: kind === "play" && (holder.gone || left.includes(id)) };
  });
}

/** The match's id and seed are the same whenever this is called. */
export function matchPlan(classroom: Classroom, ref: MatchRef, files: RoundFiles): MatchPlan {
  const { roster, rounds } = classroom;
  const round = at(rounds, ref.round - 1);
  const { pupils, size } = at(round.groups, ref.group);
  const source = matchSource(roster, ref);
  const { turnSeconds: seconds } = round;
  const isPlayed = round.kind === "play";
  const allowances = pupils.flatMap((id, seat) => {
    const left = roster.pupils.find((pupil) => pupil.id === id)?.seatRows;
    return left ? [[seat, left] as const] : [];
  });
  return {
    header: {
      id: matchSecret(source, "id"),
      game: round.game,
      options: files.options,
      settings: {
        seedChosen: false,
        liveView: round.liveView ? "host" : "off",
        standIn: true,
        clock: seconds === null ? null : { seconds, onExpiry: "bot" },
        claims: false,
      },
      seed: matchSecret(source, "seed"),
      secret: matchSecret(source, "secret"),
      hostHash: hashToken(matchSecret(source, "host")),
      classroom: { code: roster.code, ...ref },
      // The teacher asked for the real-time matches that a round begins with, so pupils do not pay for those.
      pupilsPay: isPlayed && ref.group >= (round.ticking ?? 0),
    },
    seats: Array.from(
      { length: size },
      (_, seat): SeatRequest =>
        seat < pupils.length ? { kind: "human" } : { kind: "bot", level: round.difficulty },
    ),
    players: seatHolders(classroom, ref).map(({ name, tokenHash }, seat) => {
      const key = round.programs?.[at(pupils, seat)] ?? "";
      return { name, tokenHash, program: files.program(key), language: languageOfFile(key) };
    }),
    devices: [
      { seat: null, host: false, live: true, tokenHash: hashToken(matchSecret(source, "screen")) },
    ],
    chat: false,
    allowances: Object.fromEntries(allowances),
    hurried: !isPlayed,
  };
}
