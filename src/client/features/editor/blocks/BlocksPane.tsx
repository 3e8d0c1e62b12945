import { Events, serialization, svgResize, type WorkspaceSvg } from "blockly/core";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import type { Pane } from "../CodePane.tsx";
import type { BlocksDraft } from "../drafts.ts";
import type { EditorGame } from "../game.ts";
import { pythonOf } from "./definitions.ts";
import { createWorkspace, loadLocale } from "./workspace.ts";
import "./blocks.css";

interface Props {
  game: EditorGame;
  /** This is a `BlocksDraft` as JSON. */
  text: string;
  pane: RefObject<Pane | null>;
  onChange(text: string): void;
}

function draftOf(workspace: WorkspaceSvg): string {
  const saved = serialization.workspaces.save(workspace);
  return JSON.stringify({ workspace: saved, python: pythonOf(workspace) } satisfies BlocksDraft);
}

/** In a block's field, Enter must not submit the form around the editor, nor Escape close the editor. */
function keepKeysInField(event: KeyboardEvent): void {
  if (event.target instanceof HTMLInputElement && ["Enter", "Escape"].includes(event.key))
    event.preventDefault();
}

function Workspace(props: Props): JSX.Element {
  const { game, text, pane } = props;
  const container = useRef<HTMLDivElement>(null);
  const workspace = useRef<WorkspaceSvg | null>(null);
  /** This is the draft that the workspace shows. */
  const shown = useRef<string | null>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    if (!container.current) return;
    const made = createWorkspace(container.current, game);
    workspace.current = made;
    made.addChangeListener(({ isUiEvent }) => {
      if (isUiEvent || made.isDragging() || workspace.current !== made) return;
      shown.current = draftOf(made);
      latest.current.onChange(shown.current);
    });
    const resizing = new ResizeObserver(() => svgResize(made));
    resizing.observe(container.current);
    return () => {
      workspace.current = null;
      resizing.disconnect();
      made.dispose();
    };
  }, []);
  // Another tab or device can change the draft. Loading it is no edit, so it sends no events.
  useLayoutEffect(() => {
    if (!workspace.current || shown.current === text) return;
    shown.current = text;
    Events.disable();
    try {
      serialization.workspaces.load((JSON.parse(text) as BlocksDraft).workspace, workspace.current);
    } finally {
      Events.enable();
    }
  }, [text]);
  pane.current = { undo: () => workspace.current?.undo(false) };
  return <div ref={container} class="blocks" onKeyDownCapture={keepKeysInField} />;
}

/** Shows a program of blocks for editing. */
export default function BlocksPane(props: Props): JSX.Element {
  const { value, error } = useLoaded(() => loadLocale().then(() => true), []);
  if (error) return <p role="alert">{t("editor.unavailable")}</p>;
  return value ? <Workspace {...props} /> : <Loading />;
}
