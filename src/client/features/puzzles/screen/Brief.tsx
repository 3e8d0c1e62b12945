// Tells the pupil what to do: the goal, the new idea, the hints so far, an example, the stars and the commands.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import type { PuzzleLanguage } from "../../../../sdk/game/puzzles.ts";
import { wordFunctions } from "../../editor/languages/vocabulary.ts";
import type { LoadedPuzzle } from "../load.ts";
import { ProgramView } from "../ProgramView.tsx";
import { programOf } from "../program.ts";
import { Targets } from "../Targets.tsx";

/** Shows what stands between backticks as code. */
function Prose({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}

interface Props {
  loaded: LoadedPuzzle;
  language: PuzzleLanguage;
  /** This many hints are shown. */
  hints: number;
  /** Each new value opens the brief at its last hint. */
  hintRequests: number;
  notice?: ComponentChildren;
}

export function Brief({ loaded, language, hints, hintRequests, notice }: Props): JSX.Element {
  const { puzzle, game, say } = loaded;
  const { id, goal, example, text } = puzzle;
  const [isOpen, setOpen] = useState(true);
  const lastHint = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => setOpen(true), [hintRequests]);
  useLayoutEffect(
    () => lastHint.current?.scrollIntoView({ block: "nearest" }),
    [hintRequests, isOpen],
  );
  const exampleLines = example?.python.trimEnd().split("\n").length ?? 0;
  return (
    <section class="brief" aria-label={t("puzzle.brief")}>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {say(goal.code, goal.params)}
      </button>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="stack" hidden={!isOpen} tabIndex={0}>
        {notice}
        <p class="brief-text">{text ? text.brief : <Prose text={say(`puzzle.${id}.brief`)} />}</p>
        <div class="stack brief-hints" aria-live="polite">
          {Array.from({ length: hints }, (_, index) => (
            <p key={index} ref={index === hints - 1 ? lastHint : undefined}>
              <Glyph name="bulb" label={t("puzzle.hint")} />
              <span>
                <Prose text={say(`puzzle.${id}.hint.${index + 1}`)} />
              </span>
            </p>
          ))}
        </div>
        <Targets puzzle={puzzle} say={say} />
        {example && isOpen && (
          <>
            <h2>{t("puzzle.example")}</h2>
            <div class="brief-example" data-language={language} style={{ "--lines": exampleLines }}>
              <ProgramView
                key={language}
                game={game}
                program={programOf(example, language)}
                scale={0.65}
              />
            </div>
          </>
        )}
        {language !== "blocks" && (
          <>
            <h2>{t("puzzle.words")}</h2>
            <dl>
              {wordFunctions(game, language).map(({ name, count, meaning }) => (
                <div key={name}>
                  <dt>
                    <code>{`${name}(${count ? "…" : ""})`}</code>
                  </dt>
                  <dd>{meaning}</dd>
                </div>
              ))}
            </dl>
          </>
        )}
      </div>
    </section>
  );
}
