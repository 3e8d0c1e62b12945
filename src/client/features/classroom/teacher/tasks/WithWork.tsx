import type { JSX } from "preact";
import { addText } from "../../../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../../../sdk/board/text/errors.ts";
import { Loading } from "../../../../../sdk/board/ui/LazyPart.tsx";
import { teacherTasks } from "../../../../base/text/en/teacher-tasks.ts";
import { type TaskTexts, useTaskTexts } from "../../tasks/texts.ts";
import type { TeacherContext } from "../context.ts";
import type { Grid } from "./class-work.ts";

addText(teacherTasks);

/** The parts of the grid and of the markbook receive this. */
export interface WorkContext extends TeacherContext {
  grid: Grid;
  texts: TaskTexts;
}

interface Props {
  context: TeacherContext;
  children(context: WorkContext): JSX.Element;
}

/** Renders its children once the pupils' progress and the tasks' titles are there. */
export function WithWork({ context, children }: Props): JSX.Element {
  const { value: texts, error } = useTaskTexts(context.teacher.tasks);
  const grid = context.work.grid.value;
  if (error)
    return (
      <p class="notice" role="alert">
        {explain(error)}
      </p>
    );
  return texts && grid ? children({ ...context, grid, texts }) : <Loading />;
}
