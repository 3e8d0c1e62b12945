// One printed page for a pupil: the new words, an example, a puzzle to plan on paper, and stars to colour in.
import type { JSX } from "preact";
import { t } from "../../../sdk/board/text/catalogue.ts";
import WorldStill from "../puzzles/world/WorldStill.tsx";
import { Listing, TextOf, useLanguage } from "./Listing.tsx";
import type { LessonProps } from "./Plan.tsx";
import { Marked, say } from "./sentences.tsx";

/** A beast sees 5 x 5 cells. These are the arrows of its steps, and the beast itself. */
const SIGNS: Record<number, string> = {
  6: "↖",
  7: "↑",
  8: "↗",
  11: "←",
  12: "●",
  13: "→",
  16: "↙",
  17: "↓",
  18: "↘",
};
const CELLS = Array.from({ length: 25 }, (_, cell) => cell);

function Lines({ count }: { count: number }): JSX.Element {
  return (
    <div class="ruled">
      {Array.from({ length: count }, (_, line) => (
        <div key={line} />
      ))}
    </div>
  );
}

export function Handout({ course, lesson, puzzles }: LessonProps): JSX.Element {
  const { unit, core, onPaper, examples } = lesson;
  const [language, languageField] = useLanguage(unit);
  const pictured = puzzles.find(({ id }) => id === onPaper);
  return (
    <>
      {languageField}
      <article class="card stack handout">
        <div class="row">
          <p class="grow blank">{say("handout.name")}</p>
          <p class="grow blank">{say("handout.code")}</p>
        </div>
        <div class="halves">
          <section class="stack">
            <h2>{say("handout.words")}</h2>
            <ul>
              {([1, 2, 3] as const).map((number) => (
                <li key={number}>
                  <Marked text={say(`${unit}.word.${number}`)} />
                </li>
              ))}
            </ul>
          </section>
          <section class="stack">
            <div class="sight" role="img" aria-label={say("handout.cells")}>
              {CELLS.map((cell) => (
                <span key={cell} class={cell in SIGNS ? "near" : undefined}>
                  {cell}
                  <small>{SIGNS[cell]}</small>
                </span>
              ))}
            </div>
            <p class="quiet">{say("handout.cells")}</p>
          </section>
        </div>
        {examples.length > 0 && <h2>{t("puzzle.example")}</h2>}
        <div class="halves">
          {puzzles.map(
            ({ id, example }) =>
              example &&
              examples.includes(id) && <Listing key={id} {...{ id, language }} snippet={example} />,
          )}
        </div>
        <h2>{say("handout.plan", { title: course.titleOf(onPaper) })}</h2>
        <p>
          <TextOf id={onPaper} language={language} part="brief" />
        </p>
        <div class="halves">
          {pictured && <WorldStill puzzle={pictured} isPlain />}
          <Lines count={7} />
        </div>
        <h2>{say("handout.puzzles")}</h2>
        <ul class="star-list">
          {puzzles.map(({ id }, index) => (
            <li key={id}>
              <span aria-hidden="true">☆☆☆</span> {course.titleOf(id)}{" "}
              {index >= core && <small>{say("handout.extra")}</small>}
            </li>
          ))}
        </ul>
        <h2>{say("step.close")}</h2>
        <p>
          <Marked text={say(`${unit}.question`)} />
        </p>
        <Lines count={2} />
      </article>
    </>
  );
}
