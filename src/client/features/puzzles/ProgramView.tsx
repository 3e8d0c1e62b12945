import type { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import { Lazy } from "../../base/ui/Lazy.tsx";
import { createReadOnlyView, type MarkedLine, markLine } from "../editor/codemirror.ts";
import type { EditorGame } from "../editor/game.ts";
import { loadSyntax } from "../editor/languages/index.ts";
import { codeLanguageOf, type Program, textOf } from "./program.ts";
import "../editor/code.css";

interface Props {
  game: EditorGame;
  program: Program;
  marked?: MarkedLine | null;
  /** This is the size of blocks. */
  scale?: number;
  /** With this, blocks take as much height as they need. Otherwise the parent decides. */
  fitsHeight?: boolean;
}

function CodeView({ game, program: { source, language }, marked }: Props): JSX.Element {
  const { value: syntax } = useLoaded(() => loadSyntax(game, codeLanguageOf(language)), [language]);
  const container = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  useLayoutEffect(() => {
    if (!syntax || !container.current) return;
    view.current = createReadOnlyView(container.current, source.trimEnd(), syntax);
    return () => view.current?.destroy();
  }, [syntax, source]);
  useLayoutEffect(() => {
    if (view.current) markLine(view.current, marked ?? null);
  }, [syntax, source, marked?.line, marked?.kind]);
  return <div ref={container} class="code-pane" />;
}

/** Shows a program that cannot be changed. Blocks that were not kept are shown as their Python. */
export function ProgramView(props: Props): JSX.Element {
  const { game, program, marked, scale, fitsHeight } = props;
  if (program.language !== "blocks" || !program.blocks) return <CodeView {...props} />;
  return (
    <Lazy
      load={() => import("../editor/blocks/BlocksPane.tsx")}
      {...{ game, marked, scale, fitsHeight }}
      text={textOf(program)}
      readOnly
    />
  );
}
