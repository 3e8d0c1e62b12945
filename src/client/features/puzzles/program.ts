// Stores a pupil's drafts of one puzzle as they are typed, one for each language.
import { useReducer, useState } from "preact/hooks";
import { EXTENSIONS } from "../../../programs/file-names.ts";
import type { CodeLanguage } from "../../../sdk/game/programs.ts";
import {
  languagesOf,
  type Puzzle,
  type PuzzleLanguage,
  type Snippet,
} from "../../../sdk/game/puzzles.ts";
import { draftPrefix, readEntry, writeEntry } from "../../base/storage/entries.ts";
import { type BlocksDraft, parseBlocks, puzzleLanguageEntry } from "../editor/drafts.ts";

export interface Program {
  /** For blocks, this is the Python that they stand for. */
  source: string;
  language: PuzzleLanguage;
  blocks?: object;
}

export interface Draft {
  program: Program;
  /** This is the program as its pane takes it. */
  text: string;
  choose(language: PuzzleLanguage): void;
  /** Null goes back to the puzzle's starter. */
  save(text: string | null): void;
}

export function codeLanguageOf(language: PuzzleLanguage): CodeLanguage {
  return language === "blocks" ? "python" : language;
}

export function programOf(snippet: Snippet, language: PuzzleLanguage): Program {
  const blocks = language === "blocks" ? snippet.blocks : undefined;
  return { language, source: snippet[codeLanguageOf(language)], blocks };
}

export function textOf({ source, language, blocks = {} }: Program): string {
  if (language !== "blocks") return source;
  return JSON.stringify({ workspace: blocks, python: source } satisfies BlocksDraft);
}

function parse(text: string, language: PuzzleLanguage): Program | null {
  if (language !== "blocks") return { language, source: text };
  const draft = parseBlocks(text);
  return draft && { language, source: draft.python, blocks: draft.workspace };
}

/** A `fixed` language is the only one. `initial` stands in for a draft that this device lacks. */
export function useDraft(puzzle: Puzzle, fixed?: PuzzleLanguage, initial?: Program): Draft {
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  const choiceEntry = puzzleLanguageEntry();
  const [chosen, setChosen] = useState(() => initial?.language ?? readEntry(choiceEntry));
  const offered = languagesOf(puzzle);
  const language = offered.find((one) => one === (fixed ?? chosen)) ?? offered[0] ?? "python";
  const ending = language === "blocks" ? ".blocks" : EXTENSIONS[language];
  const entry = `${draftPrefix.value}puzzle.${puzzle.id}${ending}`;
  const stored = readEntry<string>(entry);
  const starter = programOf(puzzle.starter, language);
  const fitsInitial = initial?.language === language && (language !== "blocks" || initial.blocks);
  const program = (stored !== null && parse(stored, language)) || (fitsInitial ? initial : starter);
  return {
    program,
    text: textOf(program),
    choose(wanted) {
      writeEntry(choiceEntry, wanted);
      setChosen(wanted);
    },
    save(text) {
      if (readEntry(choiceEntry) === null) writeEntry(choiceEntry, language);
      writeEntry(entry, text ?? textOf(starter));
      render();
    },
  };
}
