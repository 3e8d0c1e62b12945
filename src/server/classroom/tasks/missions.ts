// Keeps the Match objects of missions in line with the roster. As with a round, the roster is stored first,
// and the calls to the matches are idempotent, so they are retried after a crash.
import { type Allowance, balance } from "../../../engine/allowance.ts";
import type { MatchKey, Report } from "../../../engine/api/types.ts";
import { pupilAt } from "../../../engine/classroom/roster.ts";
import { matchKey } from "../../../engine/classroom/secrets.ts";
import type { MissionMatch, Roster } from "../../../engine/classroom/state.ts";
import { visibleTask } from "../../../engine/classroom/tasks/list.ts";
import {
  addMission,
  holderOf,
  holderVersion,
  isDropped,
  latestMission,
  planOf,
  refOf,
} from "../../../engine/classroom/tasks/missions.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { gameNamed } from "../../../engine/lookup.ts";
import { problem } from "../../../engine/problems.ts";
import type { Game } from "../../../sdk/game/contract.ts";
import { type CallMatch, forEachMatch } from "../call-match.ts";
import type { ClassStore } from "../store.ts";
import { notifyPupil, progressOf, recordAttempt } from "./work.ts";

/** The rows that creating a match, recording its result and deleting it write. */
const ROWS_PER_MISSION = 25;
/** With fewer rows left, a real-time mission would be ended within about six minutes, and count as lost. */
const FEWEST_ROWS_TO_TICK = 600;

function needsCall(roster: Roster, mission: MissionMatch): boolean {
  return isDropped(roster, mission) || mission.holder !== holderVersion(roster, mission);
}

/** A pupil goes on with what this mission has left of their allowance, unless duels have left less meanwhile. */
function keepAllowance(roster: Roster, id: number, report: Report | null): void {
  const pupil = pupilAt(roster, id);
  const reported = report?.allowances?.[0];
  const leftOf = (allowance?: Allowance): number => balance(allowance, LIMITS.seatRows, Date.now());
  if (leftOf(reported) < leftOf(pupil.taskRows)) pupil.taskRows = reported;
}

export class MissionMatches {
  readonly #call: CallMatch;
  readonly #store: ClassStore;
  readonly #games: Game[];

  constructor(call: CallMatch, store: ClassStore, games: Game[]) {
    this.#call = call;
    this.#store = store;
    this.#games = games;
  }

  /** The matches that have to be created, updated or deleted. */
  get behind(): MissionMatch[] {
    const { roster } = this.#store;
    return roster.missions.filter((mission) => needsCall(roster, mission));
  }

  /** Returns true if any call failed. */
  async catchUp(): Promise<boolean> {
    const { done, failed } = await forEachMatch(this.behind, (mission) => this.#update(mission));
    const holders = new Map(done);
    if (holders.size > 0)
      this.#store.change(({ roster }) => {
        roster.missions = roster.missions.flatMap((mission) => {
          const holder = holders.get(mission.number);
          return holder === null ? [] : { ...mission, holder: holder ?? mission.holder };
        });
      });
    return failed.length > 0;
  }

  /** Notes that the pupil wants to play a task's mission, unless they are playing it already. */
  async request(pupil: number, task: number): Promise<void> {
    const store = this.#store;
    const report = await this.refresh(pupil);
    const { goal } = visibleTask(store.roster, task);
    if (goal.kind !== "mission") throw problem("wrong_task_kind");
    if (this.underWay(pupil) === task) return;
    store.change(
      ({ roster }) => {
        keepAllowance(roster, pupil, report);
        const left = balance(pupilAt(roster, pupil).taskRows, LIMITS.seatRows, Date.now());
        if (gameNamed(this.#games, goal.game).realTime && left < FEWEST_ROWS_TO_TICK)
          throw problem("played_enough");
        addMission(roster, pupil, task);
      },
      { pupil, extra: ROWS_PER_MISSION },
    );
  }

  /** Call this after `request` and `catchUp`. */
  keyFor(pupil: number): MatchKey {
    const { roster } = this.#store;
    const mission = latestMission(roster, pupil);
    if (!mission || needsCall(roster, mission)) throw problem("unavailable");
    return matchKey(roster, refOf(mission), pupil);
  }

  /** Returns the task whose mission the pupil has begun and not finished. */
  underWay(pupil: number): number | null {
    const mission = latestMission(this.#store.roster, pupil);
    return mission && !mission.over ? mission.task : null;
  }

  /** Asks the pupil's match how it stands, which finds a result whose report was lost. */
  async refresh(pupil: number): Promise<Report | null> {
    const mission = latestMission(this.#store.roster, pupil);
    if (!mission || mission.over || mission.holder === null) return null;
    const report = await this.#call(refOf(mission), (match) => match.report());
    if (!report || report.status === "over") this.record(mission.number, report);
    return report;
  }

  /** A finished match becomes an attempt. A null report means that the match has expired. */
  record(number: number, report: Report | null): void {
    const store = this.#store;
    const index = store.roster.missions.findIndex((one) => one.number === number);
    const mission = store.roster.missions[index];
    if (!mission || mission.over || isDropped(store.roster, mission)) return;
    const { pupil: id, task } = mission;
    store.change((edit) => {
      keepAllowance(edit.roster, id, report);
      edit.roster.missions[index] = { ...mission, over: true };
      notifyPupil(edit, id);
      if (!report) return;
      recordAttempt(store, edit, id, task, {
        number: progressOf(store, id, task).attempts + 1,
        at: Date.now(),
        result: { stars: report.stars ?? 0 },
      });
    });
  }

  /** Returns the match's number with the holder that it now has, or with null if it was deleted. */
  async #update(mission: MissionMatch): Promise<[number, string | null]> {
    const { roster } = this.#store;
    const ref = refOf(mission);
    if (isDropped(roster, mission)) {
      await this.#call(ref, (match) => match.erase());
      return [mission.number, null];
    }
    if (mission.holder === null)
      await this.#call(ref, (match) => match.create(planOf(roster, this.#games, mission)));
    // Even a new match is told, because an earlier call may have created it with an earlier token.
    await this.#call(ref, (match) => match.reseat([holderOf(roster, mission)]));
    return [mission.number, holderVersion(roster, mission)];
  }
}
