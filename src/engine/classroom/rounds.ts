// Plans a round and seats its latecomers. These functions change the round that they are handed, which is a copy.

import type { Game } from "../../sdk/game/contract.ts";
import { at, own } from "../../sdk/game/json.ts";
import { Random } from "../../sdk/game/random.ts";
import type { ClassFile, RoundRequest } from "../api/types.ts";
import { LIMITS } from "../limits.ts";
import { botsOf, checkDifficulty } from "../match/runner/bots.ts";
import { checkSetup } from "../match/seats/lobby.ts";
import { problem } from "../problems.ts";
import { contestGroups, swiss } from "./grouping.ts";
import { defaultSize } from "./quota.ts";
import { pupilAt } from "./roster.ts";
import { splitEvenly } from "./sizes.ts";
import { tournamentRounds } from "./standings.ts";
import type { Classroom, Pairing, Roster, Round } from "./state.ts";

/** How long a latecomer waits for other pupils before bots take the other seats. */
const QUEUE_WAIT = 8000;
/** Once more real-time matches run than the round began with, latecomers wait longer, so that they fill fewer matches. */
const CROWDED_WAIT = 60_000;
/** A round ends by itself after this long. Otherwise a round that the teacher forgot would seat next week's pupils. */
const LONGEST_ROUND = 3 * 3_600_000;

function newPairing(pupils: number[], size: number): Pairing {
  return { pupils, size, applied: null, ranks: null };
}

/** The keys of the programs that were handed in for a game, by pupil. */
function handedIn(roster: Roster, game: string): Record<number, string> {
  return Object.fromEntries(
    roster.pupils.flatMap(({ id, handed }) => {
      const key = own(handed, game)?.key;
      return key ? [[id, key]] : [];
    }),
  );
}

/** Checks what the teacher asked for, and returns the next round with its options completed. */
export function planRound(
  { roster, rounds }: Classroom,
  game: Game,
  asked: RoundRequest & { pupils: number[] },
  now: number,
): { round: Round; options: unknown } {
  if (rounds.length >= LIMITS.roundsPerClass)
    throw problem("too_many_rounds", { limit: LIMITS.roundsPerClass });
  const contest = asked.kind === "contest";
  const difficulties = Object.keys(botsOf(game));
  const difficulty = asked.level ?? at(difficulties, 0);
  checkDifficulty(difficulty, difficulties);

  const programs = contest || asked.programs ? handedIn(roster, game.id) : null;
  const given = !contest && Array.isArray(asked.groups) ? asked.groups : null;
  const pupils = contest
    ? Object.keys(programs ?? {}).map(Number)
    : (given?.flat() ?? asked.pupils);
  for (const pupil of pupils) pupilAt(roster, pupil);
  if (new Set(pupils).size < pupils.length) throw problem("pupil_twice");
  if (contest && pupils.length < 2) throw problem("too_few_programs");
  if (pupils.length === 0) throw problem("nobody_here");

  const number = rounds.length + 1;
  const size = asked.size ?? defaultSize(game, pupils.length);
  const random = Random.seeded(roster.secret, "groups", number);
  const form = (): number[][] => {
    if (contest) return contestGroups(pupils, size, random);
    if (asked.groups === "swiss")
      return swiss(roster, tournamentRounds(roster, rounds), pupils, size, random);
    return splitEvenly(random.shuffled(pupils), size);
  };
  const options = checkSetup(game, asked.options ?? {}, size);
  const groups = (given ?? form()).map((seated) =>
    newPairing(seated, Math.max(size, seated.length)),
  );
  for (const seats of new Set(groups.map(({ size }) => size))) checkSetup(game, options, seats);

  const { kind, liveView } = asked;
  const turnSeconds = game.realTime || contest ? null : asked.turnSeconds;
  const round: Round = {
    number,
    kind,
    game: game.id,
    startedAt: now,
    playingSince: now,
    ticking: game.realTime ? groups.length : null,
    status: "playing",
    size,
    difficulty,
    liveView,
    turnSeconds,
    programs,
    groups,
    waiting: null,
  };
  return { round, options };
}

/** An imported round is over, so the settings that its matches had do not matter. */
export function importedRound(results: NonNullable<ClassFile["rounds"]>[number]): Round {
  return {
    ...results,
    groups: results.groups.map((pairing) => ({ ...pairing, applied: null })),
    imported: true,
    status: "over",
    playingSince: results.startedAt,
    size: 0,
    ticking: null,
    difficulty: "",
    liveView: false,
    turnSeconds: null,
    programs: null,
    waiting: null,
  };
}

/** The index of the pupil's latest pairing in this round, or -1 if they have none. */
export function latestPairingOf({ groups }: Round, pupil: number): number {
  return groups
    .map(({ pupils, left }) => pupils.includes(pupil) && !left?.includes(pupil))
    .lastIndexOf(true);
}

/** Adds a pupil to the queue for a match. If they are in a match, they leave it. */
export function enqueue(round: Round, pupil: number, now: number): void {
  if (round.kind !== "play" || round.status === "over") throw problem("no_round");
  if (round.waiting?.pupils.includes(pupil)) return;
  const played = round.groups.filter(({ pupils }) => pupils.includes(pupil));
  if (played.length >= LIMITS.matchesPerRound)
    throw problem("too_many_matches", { limit: LIMITS.matchesPerRound });
  for (const pairing of played)
    if (!pairing.left?.includes(pupil)) pairing.left = [...(pairing.left ?? []), pupil];
  round.waiting = {
    pupils: [...(round.waiting?.pupils ?? []), pupil],
    since: round.waiting?.since ?? now,
  };
}

export function dequeue(round: Round, pupil: number): void {
  const pupils = round.waiting?.pupils.filter((other) => other !== pupil) ?? [];
  round.waiting = round.waiting && pupils.length > 0 ? { ...round.waiting, pupils } : null;
}

/** When the pupils in the queue are to be seated, or null if none are. */
export function queueDeadline({ status, waiting, size, ticking, groups }: Round): number | null {
  if (status !== "playing" || !waiting) return null;
  if (waiting.pupils.length >= size) return waiting.since;
  const crowded = ticking !== null && groups.filter(({ ranks }) => !ranks).length > ticking;
  return waiting.since + (crowded ? CROWDED_WAIT : QUEUE_WAIT);
}

/** When the round ends by itself, or null if it does not. */
export function closingTime({ kind, status, playingSince }: Round): number | null {
  return kind === "play" && status === "playing" ? playingSince + LONGEST_ROUND : null;
}

/** Where the options allow it, a large match shrinks to the pupils in the queue, instead of filling with bots. */
export function seatWaiting(round: Round, roster: Roster, game: Game, options: unknown): void {
  const pupils = (round.waiting?.pupils ?? []).filter((id) =>
    roster.pupils.some((pupil) => pupil.id === id),
  );
  for (const seated of splitEvenly(pupils, round.size)) {
    const smaller = Math.min(round.size, Math.max(seated.length, game.seats.min, 2));
    round.groups.push(
      newPairing(seated, game.checkSetup?.(options, smaller) ? round.size : smaller),
    );
  }
  if (round.programs) round.programs = { ...round.programs, ...handedIn(roster, round.game) };
  round.waiting = null;
}
