import type { JSX } from "preact";
import { unchecked } from "../../../sdk/board/text/catalogue.ts";
import type { PuzzleLanguage } from "../../../sdk/game/puzzles.ts";
import { blockWording } from "./block-wording.ts";
import type { LoadedPuzzle } from "./load.ts";
import "./puzzle-text.css";

/** For a pupil who uses blocks, returns the function that rewords quoted code. */
export function blockLabels(
  { game }: LoadedPuzzle,
  language: PuzzleLanguage,
): ((code: string) => string) | undefined {
  if (language !== "blocks") return undefined;
  return (code) => blockWording(code, unchecked(game.say), game.programs.blocks?.cells);
}

/** Shows what stands between backticks as code, or as a block with the label that `asBlock` gives it. */
export function Prose({
  text,
  asBlock,
}: {
  text: string;
  asBlock?(code: string): string;
}): JSX.Element {
  const quoted = (code: string): JSX.Element =>
    asBlock ? <b class="block-label">{asBlock(code)}</b> : <code>{code}</code>;
  return <>{text.split("`").map((part, index) => (index % 2 ? quoted(part) : part))}</>;
}

interface Props {
  loaded: LoadedPuzzle;
  /** This is `brief`, or a hint such as `hint.1`. */
  part: string;
  language: PuzzleLanguage;
}

/** Shows a puzzle's brief or one of its hints in the terms of the pupil's language. */
export function PuzzleText({ loaded, part, language }: Props): JSX.Element {
  const { puzzle, say } = loaded;
  const key = `puzzle.${puzzle.id}.${part}`;
  const asBlock = blockLabels(loaded, language);
  return <Prose text={asBlock ? say(`${key}.blocks`, {}, say(key)) : say(key)} asBlock={asBlock} />;
}
