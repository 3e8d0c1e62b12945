import {
  Events,
  renderManagement,
  serialization,
  svgResize,
  type WorkspaceSvg,
} from "blockly/core";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import type { Pane } from "../CodePane.tsx";
import type { MarkedLine } from "../codemirror.ts";
import type { BlocksDraft } from "../drafts.ts";
import { withPickers } from "./cell-picker.ts";
import { generate } from "./definitions.ts";
import { TapEditing } from "./tap-editing.ts";
import {
  bringIntoView,
  createWorkspace,
  fitHeight,
  loadLocale,
  type WorkspaceOptions,
} from "./workspace.ts";
import "./blocks.css";

interface Props extends WorkspaceOptions {
  /** This is a `BlocksDraft` as JSON. */
  text: string;
  /** The block that this line of the Python comes from is highlighted. */
  marked?: MarkedLine | null;
  /** With this, the pane is as high as its blocks. Otherwise its parent decides. */
  fitsHeight?: boolean;
  pane?: RefObject<Pane | null>;
  onChange?(text: string): void;
}

function draftOf(workspace: WorkspaceSvg): BlocksDraft {
  return {
    workspace: serialization.workspaces.save(workspace),
    python: generate(workspace).python,
  };
}

/** Returns a function that takes the highlight away. */
function highlight(workspace: WorkspaceSvg, { line, kind }: MarkedLine): (() => void) | undefined {
  const block = workspace.getBlockById(generate(workspace).blockIds[line - 1] ?? "");
  if (!block) return undefined;
  block.addClass(`is-${kind}`);
  const bounds = block.getBoundingRectangleWithoutChildren();
  // Of a block that does not fit, the start is shown.
  bounds.bottom = Math.min(bounds.bottom, bounds.top + 60);
  bounds.right = Math.min(bounds.right, bounds.left + 120);
  workspace.scrollBoundsIntoView(bounds);
  return () => block.removeClass(`is-${kind}`);
}

/** In a block's field, Enter must not submit the form around the editor, nor Escape close the editor. */
function keepKeysInField(event: KeyboardEvent): void {
  if (event.target instanceof HTMLInputElement && ["Enter", "Escape"].includes(event.key))
    event.preventDefault();
}

/** A menu closes as the finger lifts, and the click that follows would press whatever lay below it. */
function keepTapInMenu({ target }: TouchEvent): void {
  if (target instanceof Element && target.closest(".blocklyMenu"))
    target.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), {
      once: true,
    });
}

function Workspace(props: Props): JSX.Element {
  const { game, text, marked, pane } = props;
  const container = useRef<HTMLDivElement>(null);
  const workspace = useRef<WorkspaceSvg | null>(null);
  const taps = useRef<TapEditing | null>(null);
  /** This is the draft that the workspace shows. */
  const shown = useRef<string | null>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    if (!container.current) return;
    const made = createWorkspace(container.current, props);
    workspace.current = made;
    if (!props.readOnly) taps.current = new TapEditing(made);
    made.addChangeListener(({ isUiEvent }) => {
      if (isUiEvent || made.isDragging() || workspace.current !== made) return;
      shown.current = JSON.stringify(draftOf(made));
      latest.current.onChange?.(shown.current);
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
      const saved = (JSON.parse(text) as BlocksDraft).workspace;
      const withCells = withPickers(saved, game.programs.blocks?.cells);
      serialization.workspaces.load(withCells, workspace.current);
      renderManagement.triggerQueuedRenders();
      bringIntoView(workspace.current);
      if (props.fitsHeight && container.current) fitHeight(container.current, workspace.current);
    } finally {
      Events.enable();
    }
  }, [text]);
  useLayoutEffect(() => {
    if (!workspace.current || !marked) return;
    taps.current?.choose(null);
    return highlight(workspace.current, marked);
  }, [marked?.line, marked?.kind]);
  if (pane)
    pane.current = {
      undo: () => workspace.current?.undo(false),
      removeBlock: () => taps.current?.remove(),
      blocks: () => workspace.current && draftOf(workspace.current),
    };
  return (
    <div
      ref={container}
      class="blocks"
      onKeyDownCapture={keepKeysInField}
      onTouchStartCapture={keepTapInMenu}
    />
  );
}

/** Shows a program of blocks for editing. */
export default function BlocksPane(props: Props): JSX.Element {
  const { value, error } = useLoaded(() => loadLocale().then(() => true), []);
  if (error) return <p role="alert">{t("editor.unavailable")}</p>;
  return value ? <Workspace {...props} /> : <Loading />;
}
