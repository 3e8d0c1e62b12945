// Stores one draft for each game and notation as it is typed, and the notation that was chosen last. Both
// are synced with the profile, or with the class.
import { useEffect, useReducer, useState } from "preact/hooks";
import { EXTENSIONS } from "../../../programs/file-names.ts";
import { isFields } from "../../../sdk/game/json.ts";
import type { Language, Source } from "../../../sdk/game/programs.ts";
import { draftPrefix, entriesReceived, readEntry, writeEntry } from "../../base/storage/entries.ts";
import type { EditorGame } from "./game.ts";

/** A program is written in a language, or put together from blocks, which stand for Python. */
export type Notation = Language | "blocks";

/** A draft of blocks is this as JSON. It holds its Python, which can then be used without Blockly. */
export interface BlocksDraft {
  workspace: object;
  python: string;
}

export interface Drafts {
  notation: Notation;
  /** This is the draft in the chosen notation. */
  text: string;
  /** These two are the program that the draft stands for. */
  language: Language;
  source: string;
  choose(notation: Notation): void;
  save(notation: Notation, text: string): void;
}

export function notationsOf({ programs: { blocks, examples } }: EditorGame): Notation[] {
  const languages = (["python", "javascript", "script"] as const).filter((one) => examples[one]);
  return blocks ? ["blocks", ...languages] : languages;
}

export function fileNameOf({ programs }: EditorGame, notation: Notation): string {
  return programs.fileStem + (notation === "blocks" ? ".blocks" : EXTENSIONS[notation] || ".txt");
}

function storedDraft(game: EditorGame, notation: Notation): string | null {
  return readEntry<string>(draftPrefix.value + fileNameOf(game, notation));
}

export function examplesOf({ programs }: EditorGame, notation: Notation): Record<string, string> {
  if (notation === "blocks") return { starter: JSON.stringify(programs.blocks) };
  return programs.examples[notation] ?? {};
}

export function starterOf(game: EditorGame, notation: Notation): string {
  return Object.values(examplesOf(game, notation))[0] ?? "";
}

/** Returns null if the text is no draft of blocks. */
export function parseBlocks(text: string): BlocksDraft | null {
  try {
    const { workspace, python } = JSON.parse(text);
    return isFields(workspace) && typeof python === "string" ? { workspace, python } : null;
  } catch {
    return null;
  }
}

export function readDraft(game: EditorGame, notation: Notation): string {
  const stored = storedDraft(game, notation);
  const isUsable = stored !== null && (notation !== "blocks" || parseBlocks(stored) !== null);
  return isUsable ? stored : starterOf(game, notation);
}

/** Returns the program that a notation's draft stands for. */
export function programOf(game: EditorGame, notation: Notation): Required<Source> {
  const text = readDraft(game, notation);
  return notation === "blocks"
    ? { language: "python", source: parseBlocks(text)?.python ?? "" }
    : { language: notation, source: text };
}

function choiceEntry({ programs }: EditorGame): string {
  return `${draftPrefix.value}${programs.fileStem}.notation`;
}

/** This entry holds the language in which puzzles are solved. A first program for a match starts in it. */
export function puzzleLanguageEntry(): string {
  return `${draftPrefix.value}puzzle.language`;
}

/** Release 0.1.0 kept the choice on the device, and stored none for someone who only wrote scripts. */
export function chosenNotation(game: EditorGame): Notation {
  const offered = notationsOf(game);
  const begun = offered.filter((notation) => storedDraft(game, notation) !== null);
  const earlier = begun.find((notation) => notation === readEntry(`${game.info.id}:language`));
  const chosen = offered.find((notation) => notation === readEntry(choiceEntry(game)));
  const practised = offered.find((notation) => notation === readEntry(puzzleLanguageEntry()));
  return chosen ?? earlier ?? begun.at(-1) ?? practised ?? "python";
}

export function useDrafts(game: EditorGame): Drafts {
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  // Another tab or device may be editing the same draft, and this one must not write an older text over it.
  void entriesReceived.value;
  useEffect(() => {
    const reload = (): void => render();
    addEventListener("storage", reload);
    return () => removeEventListener("storage", reload);
  }, []);
  // Once the user has chosen or typed here, a choice that is made elsewhere changes nothing.
  const [picked, pick] = useState<Notation | null>(null);
  const notation = picked ?? chosenNotation(game);
  const choose = (chosen: Notation): void => {
    writeEntry(choiceEntry(game), chosen);
    pick(chosen);
    render();
  };
  return {
    notation,
    text: readDraft(game, notation),
    ...programOf(game, notation),
    choose,
    save(edited, changed) {
      writeEntry(draftPrefix.value + fileNameOf(game, edited), changed);
      choose(edited);
    },
  };
}
