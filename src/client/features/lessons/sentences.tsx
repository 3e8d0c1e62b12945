// Loads and shows the lessons' sentences. They name buttons by their keys, so they follow the site's labels.
import type { JSX } from "preact";
import { servedEditorMessages } from "../../../programs/editor-messages.ts";
import { addText, gameText, t, unchecked } from "../../../sdk/board/text/catalogue.ts";
import type { Puzzle, Unit } from "../../../sdk/game/puzzles.ts";
import { loadPuzzles } from "../../base/games/load-puzzles.ts";
import { classroom } from "../../base/text/en/classroom.ts";
import { editor } from "../../base/text/en/editor.ts";
import { puzzleScreen } from "../../base/text/en/puzzles.ts";
import { tasks } from "../../base/text/en/tasks.ts";
import { teacher } from "../../base/text/en/teacher.ts";
import { teacherTasks } from "../../base/text/en/teacher-tasks.ts";
import { addTranslation, language } from "../../base/text/language.ts";
import { lessonMessages } from "./text/en.ts";

addText({
  ...servedEditorMessages,
  ...classroom,
  ...editor,
  ...puzzleScreen,
  ...tasks,
  ...teacher,
  ...teacherTasks,
});

export const say = gameText("lessons", lessonMessages);

/** This is what the lessons need of the puzzles. */
export interface Course {
  puzzles: Puzzle[];
  unitName(unit: Unit): string;
  titleOf(id: string): string;
}

export async function loadCourse(): Promise<Course> {
  const [{ sets, puzzles }] = await Promise.all([
    loadPuzzles(),
    addTranslation("lessons:", () => import(`./text/${language}.json`)),
  ]);
  const sentence = (puzzle: Puzzle | undefined, key: string): string =>
    sets[puzzle?.game ?? ""]?.say(key) ?? key;
  return {
    puzzles,
    unitName: (unit) => sentence(puzzles[0], `unit.${unit}`),
    titleOf: (id) =>
      sentence(
        puzzles.find((one) => one.id === id),
        `puzzle.${id}.title`,
      ),
  };
}

/** Shows code that stands between backticks, and the label whose key stands between asterisks. */
export function Marked({ text }: { text: string }): JSX.Element {
  const parts = text.split(/(`[^`]*`|\*[\w.]+\*)/).map((part, index) => {
    if (index % 2 === 0) return part;
    const inner = part.slice(1, -1);
    return part.startsWith("`") ? <code>{inner}</code> : <b>{unchecked(t)(inner)}</b>;
  });
  return <>{parts}</>;
}
