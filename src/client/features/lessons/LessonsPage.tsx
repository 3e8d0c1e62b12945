// The pages under /lessons: the list, and each lesson's plan, handout and solutions.
import type { JSX } from "preact";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../sdk/board/ui/LazyPart.tsx";
import { Page } from "../../../sdk/board/ui/Page.tsx";
import { ErrorPage } from "../../base/ui/ErrorPage.tsx";
import { lessonsOrigin } from "../puzzles/LessonsLink.tsx";
import WorldStill from "../puzzles/world/WorldStill.tsx";
import { Handout } from "./Handout.tsx";
import { LESSONS } from "./lessons.ts";
import { Plan } from "./Plan.tsx";
import { Solutions } from "./Solutions.tsx";
import { type Course, loadCourse, Marked, say } from "./sentences.tsx";
import "./lessons.css";

const PARTS = [
  { path: "", label: "plan", View: Plan },
  { path: "handout", label: "handout", View: Handout },
  { path: "solutions", label: "solutions", View: Solutions },
] as const;

const back = () => ({ href: lessonsOrigin(), label: t("puzzle.back") });

function PartLinks({ number, current }: { number: number; current?: string }): JSX.Element {
  return (
    <>
      {PARTS.map(({ path, label }) => (
        <a
          key={path}
          class="button"
          href={`/lessons/${number}${path && `/${path}`}`}
          aria-current={path === current ? "page" : undefined}
        >
          {say(label)}
        </a>
      ))}
    </>
  );
}

function LessonList({ course }: { course: Course }): JSX.Element {
  return (
    <Page title={say("title")} class="lessons" back={back()}>
      <p class="card">{say("about")}</p>
      <ol class="lesson-list">
        {LESSONS.map(({ unit, onPaper }, index) => {
          const pictured = course.puzzles.find(({ id }) => id === onPaper);
          return (
            <li key={unit} class="card stack">
              {pictured && <WorldStill puzzle={pictured} isPlain />}
              <h2>{say("lesson", { number: index + 1, unit: course.unitName(unit) })}</h2>
              <p class="grow">{say(`${unit}.aim`)}</p>
              <p class="row wrap">
                <PartLinks number={index + 1} />
              </p>
            </li>
          );
        })}
      </ol>
      <section class="card stack">
        <h2>{say("start.title")}</h2>
        <ul>
          {([1, 2, 3, 4] as const).map((number) => (
            <li key={number}>
              <Marked text={say(`start.${number}`)} />
            </li>
          ))}
        </ul>
      </section>
    </Page>
  );
}

export default function LessonsPage({ id, part }: { id: string; part: string }): JSX.Element {
  const { value: course, error } = useLoaded(loadCourse, []);
  if (error) return <ErrorPage message={explain(error)} retry />;
  if (!course) return <Loading />;
  if (id === "") return <LessonList course={course} />;
  const number = Number(id);
  const [lesson, shown] = [LESSONS[number - 1], PARTS.find(({ path }) => path === part)];
  if (!lesson || !shown) return <ErrorPage message={t("problem.not_found")} />;
  const puzzles = course.puzzles.filter(({ unit }) => unit === lesson.unit);
  return (
    <Page
      title={say("lesson", { number, unit: course.unitName(lesson.unit) })}
      class="lessons"
      back={back()}
    >
      <nav class="row wrap">
        <PartLinks number={number} current={part} />
        <a class="grow" href="/lessons">
          {say("all")}
        </a>
        <button type="button" class="secondary" onClick={() => print()}>
          {say("print")}
        </button>
      </nav>
      <shown.View key={id} {...{ course, lesson, puzzles }} />
    </Page>
  );
}
