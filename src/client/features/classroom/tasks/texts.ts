// Loads the words for a class's tasks: their titles, and the errors of attempts at them.
import type { AttemptError, Task, TaskGoal } from "../../../../engine/api/types.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import { addText, t, type UncheckedSay, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { type Loaded, useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import { missionWithId } from "../../../../sdk/game/missions.ts";
import type { Puzzle, Unit } from "../../../../sdk/game/puzzles.ts";
import { loadGame } from "../../../base/api/site.ts";
import { loadPuzzles, type Puzzles } from "../../../base/games/load-puzzles.ts";
import { campaignMessages } from "../../../base/text/en/campaign.ts";
import { editor } from "../../../base/text/en/editor.ts";
import { tasks as taskMessages } from "../../../base/text/en/tasks.ts";
import { type LoadedCampaign, loadCampaign, titleOf } from "../../match/campaign/load-campaign.ts";

for (const messages of [taskMessages, campaignMessages, editor]) addText(messages);

interface GameTexts {
  say: UncheckedSay;
  campaign?: LoadedCampaign;
}

export class TaskTexts {
  readonly puzzles: Puzzles;
  readonly #games: Record<string, GameTexts>;

  constructor(puzzles: Puzzles, games: Record<string, GameTexts>) {
    this.puzzles = puzzles;
    this.#games = games;
  }

  puzzleOf(goal: TaskGoal): Puzzle | undefined {
    return this.puzzles.puzzles.find(({ id }) => goal.kind === "puzzle" && id === goal.puzzle);
  }

  gameOf(goal: TaskGoal): string {
    if (goal.kind === "puzzle") return this.puzzleOf(goal)?.game ?? "";
    return goal.kind === "painting" ? goal.painting.game : goal.game;
  }

  title(goal: TaskGoal): string {
    const say = this.#sayFor(goal);
    switch (goal.kind) {
      case "puzzle":
        return say(`puzzle.${goal.puzzle}.title`, {}, goal.puzzle);
      case "painting":
        return goal.painting.title;
      case "mission": {
        const loaded = this.#games[goal.game]?.campaign;
        const mission = loaded && missionWithId(loaded.campaign, goal.mission);
        return mission ? `${say("title")}, ${titleOf(loaded, mission)}` : "";
      }
      case "duel":
        return t("task.duel", {
          game: say("title", {}, ""),
          level: say(`difficulty.${goal.level}`, {}, goal.level),
          wins: goal.wins,
          matches: LIMITS.duelMatches,
        });
    }
  }

  /** `part` is empty for the unit's name. */
  unit(unit: Unit, part: "" | ".about" = ""): string {
    return Object.values(this.puzzles.sets)[0]?.say(`unit.${unit}${part}`) ?? unit;
  }

  /** Tasks that were set together are named after their unit, if they share one. */
  batchTitle(tasks: Task[]): string {
    const [unit, ...others] = new Set(tasks.map(({ goal }) => this.puzzleOf(goal)?.unit));
    if (unit && others.length === 0) return this.unit(unit);
    const [only] = tasks;
    return only && tasks.length === 1
      ? t(`task.kind.${only.goal.kind}`)
      : t("task.count", { count: tasks.length });
  }

  /** Only the sentence of a syntax error names its line itself. */
  error(goal: TaskGoal, { code, params, message, kind, line }: AttemptError): string {
    const text = this.#sayFor(goal)(code, params, message);
    return line > 0 && kind !== "syntax" ? t("task.atLine", { line, text }) : text;
  }

  #sayFor(goal: TaskGoal): UncheckedSay {
    const game = this.gameOf(goal);
    const source = "game" in goal ? this.#games[game] : this.puzzles.sets[game];
    return source?.say ?? unchecked(t);
  }
}

async function loadGameTexts(game: string, goals: TaskGoal[]): Promise<[string, GameTexts]> {
  const hasMission = goals.some((goal) => goal.kind === "mission" && goal.game === game);
  const [{ say }, campaign] = await Promise.all([
    loadGame(game),
    hasMission ? loadCampaign(game) : undefined,
  ]);
  return [game, { say: unchecked(say), campaign }];
}

export function useTaskTexts(tasks: Task[]): Loaded<TaskTexts> {
  const goals = tasks.flatMap(({ goal }) => ("game" in goal ? goal : []));
  const needs = [...new Set(goals.map(({ kind, game }) => `${kind} ${game}`))].join();
  return useLoaded(async () => {
    const games = [...new Set(goals.map(({ game }) => game))];
    const [puzzles, loaded] = await Promise.all([
      loadPuzzles(),
      Promise.all(games.map((game) => loadGameTexts(game, goals))),
    ]);
    return new TaskTexts(puzzles, Object.fromEntries(loaded));
  }, [needs]);
}
