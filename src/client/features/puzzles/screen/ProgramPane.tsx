import type { JSX, RefObject } from "preact";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import { Lazy } from "../../../base/ui/Lazy.tsx";
import { CodePane, type Pane } from "../../editor/CodePane.tsx";
import { useCheck } from "../../editor/check.ts";
import type { MarkedLine } from "../../editor/codemirror.ts";
import { loadSyntax } from "../../editor/languages/index.ts";
import type { LoadedPuzzle } from "../load.ts";
import { codeLanguageOf, type Draft } from "../program.ts";
import { blockTypesOf } from "./block-types.ts";

interface Props {
  loaded: LoadedPuzzle;
  draft: Draft;
  marked: MarkedLine | null;
  pane: RefObject<Pane | null>;
  onChange(text: string): void;
}

/** Edits the draft as blocks or as text. Give it the language as its `key`. */
export function ProgramPane({ loaded: { game, puzzle }, draft, ...shared }: Props): JSX.Element {
  const { source } = draft.program;
  const isBlocks = draft.program.language === "blocks";
  const language = codeLanguageOf(draft.program.language);
  // The check also makes the worker fetch its interpreter, so that the first run starts at once.
  const checked = useCheck(game, { language, source });
  const { value: syntax, error } = useLoaded(
    async () => (isBlocks ? null : loadSyntax(game, language)),
    [],
  );
  if (isBlocks)
    return (
      <Lazy
        load={() => import("../../editor/blocks/BlocksPane.tsx")}
        game={game}
        types={blockTypesOf(puzzle)}
        text={draft.text}
        {...shared}
      />
    );
  if (error) return <p role="alert">{t("editor.unavailable")}</p>;
  return syntax ? <CodePane {...{ syntax, source, checked }} {...shared} /> : <Loading />;
}
