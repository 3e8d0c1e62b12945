// Shows programs on a page that is meant to be printed, in the language that the teacher chooses.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { Choice } from "../../../sdk/board/ui/fields.tsx";
import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import {
  languagesOf,
  type PuzzleLanguage,
  type Snippet,
  type Unit,
} from "../../../sdk/game/puzzles.ts";
import { readEntry, writeLocalEntry } from "../../base/storage/entries.ts";
import { loadPuzzle } from "../puzzles/load.ts";
import { ProgramView } from "../puzzles/ProgramView.tsx";
import { PuzzleText } from "../puzzles/PuzzleText.tsx";
import { programOf } from "../puzzles/program.ts";
import { say } from "./sentences.tsx";

const ENTRY = "lessons:language";

/** Returns the chosen language, which is kept for the other lessons, and the field that changes it. */
export function useLanguage(unit: Unit): [PuzzleLanguage, JSX.Element] {
  const [chosen, setChosen] = useState(() => readEntry<PuzzleLanguage>(ENTRY));
  const offered = languagesOf({ unit });
  const language = offered.find((one) => one === (chosen ?? "blocks")) ?? "python";
  const choose = (wanted: PuzzleLanguage): void => {
    writeLocalEntry(ENTRY, wanted);
    setChosen(wanted);
  };
  const items = offered.map((value) => ({ value, label: t(`language.${value}`) }));
  return [
    language,
    <Choice key={ENTRY} label={say("language")} value={language} onChange={choose} items={items} />,
  ];
}

interface Props {
  /** This is the id of the puzzle that the program belongs to. */
  id: string;
  snippet: Snippet;
  language: PuzzleLanguage;
}

/** Shows a puzzle's brief or one of its hints as a pupil who uses `language` reads it. */
export function TextOf({
  id,
  ...rest
}: Omit<Props, "snippet"> & { part: string }): JSX.Element | null {
  const { value: loaded } = useLoaded(() => loadPuzzle({ id }), [id]);
  return loaded ? <PuzzleText loaded={loaded} {...rest} /> : null;
}

function Blocks({ id, snippet }: Props): JSX.Element {
  const { value: loaded } = useLoaded(() => loadPuzzle({ id }), [id]);
  const lines = snippet.javascript.trimEnd().split("\n").length;
  return (
    <div class="listing" style={{ "--lines": lines }}>
      {loaded && (
        <ProgramView game={loaded.game} program={programOf(snippet, "blocks")} scale={0.6} />
      )}
    </div>
  );
}

export function Listing(props: Props): JSX.Element {
  const { snippet, language } = props;
  return language === "blocks" ? (
    <Blocks {...props} />
  ) : (
    <pre class="listing">{snippet[language].trimEnd()}</pre>
  );
}
