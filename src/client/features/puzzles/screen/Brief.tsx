// Tells the pupil what to do: the goal, the new idea, the hints so far, an example, the stars and the commands.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Icon } from "../../../../sdk/board/ui/Icon.tsx";
import type { PuzzleLanguage } from "../../../../sdk/game/puzzles.ts";
import { wordFunctions } from "../../editor/languages/vocabulary.ts";
import type { LoadedPuzzle } from "../load.ts";
import { ProgramView } from "../ProgramView.tsx";
import { blockLabels, Prose, PuzzleText } from "../PuzzleText.tsx";
import { programOf } from "../program.ts";
import { Targets } from "../Targets.tsx";
import "./brief.css";

/** Most meanings begin with a call of their function. Any other gets one. */
function explained(name: string, count: number, meaning: string): string {
  const marked = meaning.replace(new RegExp(`^${name}\\(.*?\\)`), "`$&`");
  return marked === meaning ? `\`${name}(${count ? "…" : ""})\` ${meaning}` : marked;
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
  const { goal, example, text } = puzzle;
  // On a small screen the brief can make room for the world, or take the program's room.
  const [size, setSize] = useState<"folded" | "usual" | "full">("usual");
  const isOpen = size !== "folded";
  const lastHint = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => setSize("usual"), [hintRequests]);
  useLayoutEffect(
    () => lastHint.current?.scrollIntoView({ block: "nearest" }),
    [hintRequests, isOpen],
  );
  return (
    <section class="brief" data-size={size} aria-label={t("puzzle.brief")}>
      <header>
        <h2 class="grow">{say(goal.code, goal.params)}</h2>
        {isOpen && (
          <button type="button" onClick={() => setSize(size === "full" ? "usual" : "full")}>
            {t(size === "full" ? "puzzle.less" : "puzzle.more")}
          </button>
        )}
        <button
          type="button"
          aria-label={t("puzzle.brief")}
          aria-expanded={isOpen}
          onClick={() => setSize(isOpen ? "folded" : "usual")}
        >
          <Icon name="back" />
        </button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="stack" hidden={!isOpen} tabIndex={0}>
        {notice}
        <p class="brief-text">
          {text ? text.brief : <PuzzleText {...{ loaded, language }} part="brief" />}
        </p>
        <div class="stack brief-hints" aria-live="polite">
          {Array.from({ length: hints }, (_, index) => (
            <p key={index} ref={index === hints - 1 ? lastHint : undefined}>
              <Glyph name="bulb" label={t("puzzle.hint")} />
              <span>
                <PuzzleText {...{ loaded, language }} part={`hint.${index + 1}`} />
              </span>
            </p>
          ))}
        </div>
        {example && isOpen && (
          <>
            <h3>{t("puzzle.example")}</h3>
            <div class="brief-example" data-language={language}>
              <ProgramView
                key={language}
                game={game}
                program={programOf(example, language)}
                scale={0.65}
                fitsHeight
              />
            </div>
          </>
        )}
        <Targets puzzle={puzzle} say={say} asBlock={blockLabels(loaded, language)} />
        {language !== "blocks" && (
          <>
            <h3>{t("puzzle.words")}</h3>
            {wordFunctions(game, language).map(({ name, count, meaning }) => (
              <p key={name}>
                <Prose text={explained(name, count, meaning)} />
              </p>
            ))}
          </>
        )}
      </div>
    </section>
  );
}
