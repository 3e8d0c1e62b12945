// Stores one draft for each game and notation as it is typed, and the notation that was chosen last. Both
// are synced with the profile, or with the class.
import { useEffect, useReducer } from "preact/hooks";
import { EXTENSIONS } from "../../../programs/file-names.ts";
import type { Language } from "../../../sdk/game/programs.ts";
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

export function starterOf({ programs }: EditorGame, notation: Notation): string {
  if (notation === "blocks") return JSON.stringify(programs.blocks);
  return Object.values(programs.examples[notation] ?? {})[0] ?? "";
}

export function readDraft(game: EditorGame, notation: Notation): string {
  return storedDraft(game, notation) ?? starterOf(game, notation);
}

function choiceEntry({ programs }: EditorGame): string {
  return `${draftPrefix.value}${programs.fileStem}.notation`;
}

/** Release 0.1.0 kept the choice on the device, and stored none for someone who only wrote scripts. */
function chosenNotation(game: EditorGame): Notation {
  const offered = notationsOf(game);
  const begun = offered.filter((notation) => storedDraft(game, notation) !== null);
  const earlier = begun.find((notation) => notation === readEntry(`${game.info.id}:language`));
  const chosen = offered.find((notation) => notation === readEntry(choiceEntry(game)));
  return chosen ?? earlier ?? begun.at(-1) ?? "python";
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
  const notation = chosenNotation(game);
  const text = readDraft(game, notation);
  const choose = (chosen: Notation): void => {
    writeEntry(choiceEntry(game), chosen);
    render();
  };
  return {
    notation,
    text,
    language: notation === "blocks" ? "python" : notation,
    source: notation === "blocks" ? (JSON.parse(text) as BlocksDraft).python : text,
    choose,
    save(edited, changed) {
      writeEntry(draftPrefix.value + fileNameOf(game, edited), changed);
      choose(edited);
    },
  };
}
