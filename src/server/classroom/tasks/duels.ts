// Checks the programs that were handed in for duels, one after another, a slice at each alarm.
import { balance, spend } from "../../../engine/allowance.ts";
import type { Attempt, AttemptError, AttemptResult } from "../../../engine/api/types.ts";
import { pupilAt } from "../../../engine/classroom/roster.ts";
import { attemptSeed } from "../../../engine/classroom/secrets.ts";
import type { AttemptRef } from "../../../engine/classroom/state.ts";
import {
  duelSeats,
  duelStars,
  hasBeaten,
  programSeat,
} from "../../../engine/classroom/tasks/duels.ts";
import { errorOfNote, errorOfProblem } from "../../../engine/classroom/tasks/errors.ts";
import { taskAt } from "../../../engine/classroom/tasks/list.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { LocalMatch } from "../../../engine/local-match.ts";
import { gameNamed } from "../../../engine/lookup.ts";
import { botOf } from "../../../engine/match/runner/bots.ts";
import { problem } from "../../../engine/problems.ts";
import type { Game } from "../../../sdk/game/contract.ts";
import { logFault } from "../../platform/logging.ts";
import { newBudget, SlicedMatch } from "../sliced-match.ts";
import type { ClassStore, Edit } from "../store.ts";
import { notifyPupil, recordAttempt } from "./work.ts";

/** How far a check has come. It is kept only in memory, so after an eviction the check starts again. */
interface Tally {
  seed: string;
  played: number;
  wins: number;
  slices: number;
  error?: AttemptError;
}

export class DuelChecker {
  readonly #store: ClassStore;
  readonly #games: Game[];
  readonly #running = new SlicedMatch();
  #tally: Tally | null = null;

  constructor(store: ClassStore, games: Game[]) {
    this.#store = store;
    this.#games = games;
  }

  /** The attempts that wait for their result, in the order in which they came. */
  get waiting(): AttemptRef[] {
    return this.#store.extra("duels") ?? [];
  }

  /** A pupil may have only one check waiting, so that nobody holds the others up. They must not be in debt. */
  requireRoomFor(pupil: number): void {
    if (this.waiting.some((ref) => ref.pupil === pupil)) throw problem("check_running");
    const { taskRows } = pupilAt(this.#store.roster, pupil);
    if (balance(taskRows, LIMITS.seatRows, Date.now()) <= 0) throw problem("played_enough");
  }

  enqueue(edit: Edit, ref: AttemptRef): void {
    edit.put("duels", [...this.waiting, ref]);
  }

  drop(edit: Edit, isDropped: (ref: AttemptRef) => boolean): void {
    const kept = this.waiting.filter((ref) => !isDropped(ref));
    edit.put("duels", kept.length > 0 ? kept : null);
  }

  /** Each slice costs the row of an alarm, and the pupil is charged for those with the result. */
  playSlice(): void {
    const store = this.#store;
    const [ref] = this.waiting;
    if (!ref) return;
    const seed = attemptSeed(store.roster, ref);
    if (this.#tally?.seed !== seed) this.#tally = { seed, played: 0, wins: 0, slices: 0 };
    const attempt = store.attempts.find(ref);
    const result = attempt && this.#playOrFail(ref, attempt, this.#tally);
    if (result === null) return;
    this.#running.stop();
    const { slices } = this.#tally;
    store.change(
      (edit) => {
        this.drop(edit, ({ pupil }) => pupil === ref.pupil);
        if (attempt && result)
          recordAttempt(store, edit, ref.pupil, ref.task, { ...attempt, result });
        notifyPupil(edit, ref.pupil);
        const author = pupilAt(edit.roster, ref.pupil);
        author.taskRows = spend(author.taskRows, LIMITS.seatRows, slices, Date.now());
      },
      { pupil: ref.pupil, onCredit: true },
    );
  }

  /** A fault in the rules ends this one check, and the others go on. */
  #playOrFail(ref: AttemptRef, attempt: Attempt, tally: Tally): AttemptResult | null {
    try {
      return this.#play(ref, attempt, tally);
    } catch (error) {
      logFault("duel", error);
      return { stars: 0, error: errorOfProblem(problem("internal")) };
    }
  }

  /** Returns null if the check needs another slice. */
  #play(ref: AttemptRef, { program }: Attempt, tally: Tally): AttemptResult | null {
    const { goal } = taskAt(this.#store.roster, ref.task);
    if (goal.kind !== "duel" || !program) throw problem("wrong_task_kind");
    const game = gameNamed(this.#games, goal.game);
    const budget = newBudget();
    tally.slices++;
    for (; tally.played < LIMITS.duelMatches; tally.played++) {
      const seed = `${tally.seed} ${tally.played}`;
      const own = programSeat(game, tally.played);
      const seats = Array.from({ length: duelSeats(game) }, (_, seat) =>
        seat === own
          ? { program: program.source, language: program.language }
          : { bot: botOf(game, goal.level) },
      );
      const begin = (): LocalMatch => new LocalMatch(game, goal.options ?? {}, seats, seed);
      const match = this.#running.play(seed, budget, begin)?.match;
      if (!match?.result) break;
      tally.wins += Number(hasBeaten(match.result, own));
      const note = match.current.state.programs[own]?.journal.error;
      if (note) tally.error = errorOfNote(game, note);
    }
    const isCutShort = tally.played < LIMITS.duelMatches;
    if (isCutShort && tally.slices < LIMITS.duelSlices) return null;
    const error = isCutShort
      ? errorOfProblem(problem("check_too_long", { played: tally.played }))
      : tally.error;
    return { stars: duelStars(goal.wins, tally.wins), wins: tally.wins, error };
  }
}
