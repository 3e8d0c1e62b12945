import type { JSX } from "preact";
import { at } from "../../../sdk/game/json.ts";
import type { Puzzle } from "../../../sdk/game/puzzles.ts";
import type { Activity, Lesson } from "./lessons.ts";
import { type Course, Marked, say } from "./sentences.tsx";

export interface LessonProps {
  course: Course;
  lesson: Lesson;
  /** These are the puzzles of the lesson's unit. */
  puzzles: Puzzle[];
}

function instruction(activity: Activity, { course, lesson, puzzles }: LessonProps): string {
  const { unit, contender = "" } = lesson;
  if (activity === "opener") return say(`${unit}.opener`);
  if (activity === "close")
    return `${say(`${unit}.question`)}\n${say("plan.answer")} ${say(`${unit}.answer`)}`;
  if (activity === "show") return say("do.show", { title: course.titleOf(at(puzzles, 0).id) });
  if (activity === "handIn") return say("do.handIn", { title: course.titleOf(contender) });
  return say(`do.${activity}`);
}

function Items({ texts }: { texts: string[] }): JSX.Element {
  return (
    <ul>
      {texts.map((text) => (
        <li key={text}>
          <Marked text={text} />
        </li>
      ))}
    </ul>
  );
}

function Timings(props: LessonProps): JSX.Element {
  const { steps } = props.lesson;
  const startOf = (index: number): number =>
    steps.slice(0, index).reduce((sum, [, minutes]) => sum + minutes, 0);
  return (
    <ol class="timings">
      {steps.map(([activity], index) => (
        <li key={activity}>
          <span class="chip">
            {say("plan.minutes", { from: startOf(index), to: startOf(index + 1) })}
          </span>
          <h3>{say(`step.${activity}`)}</h3>
          <p>
            <Marked text={instruction(activity, props)} />
          </p>
        </li>
      ))}
    </ol>
  );
}

export function Plan(props: LessonProps): JSX.Element {
  const { course, lesson, puzzles } = props;
  const { unit, core, contender = "" } = lesson;
  const links = (linked: Puzzle[]): JSX.Element => (
    <p class="row wrap">
      {linked.map(({ id }) => (
        <a key={id} class="chip" href={`/puzzles/${id}`}>
          {course.titleOf(id)}
        </a>
      ))}
    </p>
  );
  return (
    <article class="card stack">
      <p class="notice">{say(`${unit}.aim`)}</p>
      <h2>{say("plan.idea")}</h2>
      <p>
        <Marked text={say(`${unit}.idea`)} />
      </p>
      <h2>{say("plan.prepare")}</h2>
      <Items texts={[say("prepare.set", { unit: course.unitName(unit) }), say("prepare.print")]} />
      <h3>{say("plan.puzzles")}</h3>
      {links(puzzles.slice(0, core))}
      <h3>{say("plan.extra")}</h3>
      {links(puzzles.slice(core))}
      <h2>{say("plan.timings")}</h2>
      <Timings {...props} />
      <h2>{say("plan.trouble")}</h2>
      <Items texts={[say(`${unit}.trouble.1`), say(`${unit}.trouble.2`)]} />
      {unit === "strategy" && (
        <>
          <h2>{say("plan.homework")}</h2>
          <p>
            <Marked text={say("strategy.homework", { title: course.titleOf(contender) })} />
          </p>
        </>
      )}
    </article>
  );
}
