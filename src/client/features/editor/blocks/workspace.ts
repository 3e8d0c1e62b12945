// Sets up Blockly for a touch screen, inside the editor's dialog.
import { Events, inject, Scrollbar, setLocale, svgResize, type WorkspaceSvg } from "blockly/core";
import { language } from "../../../base/text/language.ts";
import { addStyles } from "../../../base/ui/add-styles.ts";
import type { EditorGame } from "../game.ts";
import { defineBlocks } from "./definitions.ts";
import { theme, toolboxOf } from "./toolbox.ts";

// A finger scrolls by dragging the workspace, so the scroll bars need not be wide enough for one.
Scrollbar.scrollbarThickness = 12;

const english = (): Promise<object> => import("blockly/msg/en");
const LOCALES: Record<string, () => Promise<object>> = {
  de: () => import("blockly/msg/de"),
  fr: () => import("blockly/msg/fr"),
  nl: () => import("blockly/msg/nl"),
  zh: () => import("blockly/msg/zh-hans"),
};

export async function loadLocale(): Promise<void> {
  setLocale({ ...(await (LOCALES[language] ?? english)()) });
}

/** Blockly puts <style> elements into the page's head, which the content security policy forbids. */
function withAllowedStyles<T>(start: () => T): T {
  document.head.prepend = (style) => addStyles((style as HTMLElement).textContent ?? "");
  try {
    return start();
  } finally {
    Reflect.deleteProperty(document.head, "prepend");
  }
}

/** Moves `act` down when the blocks of the start have grown over it. */
function keepPartsApart(workspace: WorkspaceSvg): void {
  const [start, act] = ["program_start", "program_act"].map((type) =>
    workspace.getTopBlocks().find((block) => block.type === type),
  );
  if (!start || !act || workspace.isDragging()) return;
  const [above, below] = [start.getBoundingRectangle(), act.getBoundingRectangle()];
  if (above.top < below.top && above.intersects(below))
    act.moveBy(0, above.bottom - below.top + 24);
}

/** Blocks are not shrunk below this scale to make them fit. */
const SMALLEST_FITTED = 0.5;
/** This many pixels are left around the program. */
const MARGIN = 12;

/** Scrolls to the top of the program, and shrinks it if it is wider than the workspace. */
export function bringIntoView(workspace: WorkspaceSvg): void {
  const { left, right, top } = workspace.getBlocksBoundingBox();
  const { width } = workspace.getMetricsManager().getViewMetrics();
  const fitting = Math.max(SMALLEST_FITTED, (width - 3 * MARGIN) / (right - left));
  if (width > 0 && fitting < workspace.scale) workspace.setScale(fitting);
  workspace.scroll(MARGIN - left * workspace.scale, MARGIN - top * workspace.scale);
}

export function fitHeight(container: HTMLElement, workspace: WorkspaceSvg): void {
  const height = workspace.getBlocksBoundingBox().getHeight() * workspace.scale;
  container.style.height = `${height + 2 * MARGIN}px`;
  svgResize(workspace);
  bringIntoView(workspace);
}

export interface WorkspaceOptions {
  game: EditorGame;
  /** The toolbox has only these of the common blocks. By default it has all. */
  types?: readonly string[];
  readOnly?: boolean;
  /** This replaces the usual size of the blocks. */
  scale?: number;
}

export function createWorkspace(
  container: HTMLElement,
  { game, types, readOnly = false, scale }: WorkspaceOptions,
): WorkspaceSvg {
  defineBlocks(game);
  const isNarrow = container.clientWidth < 500;
  const toolbox = readOnly ? undefined : toolboxOf(game, isNarrow, types);
  const isBelow = isNarrow && toolbox?.kind === "categoryToolbox";
  // The bin and the buttons for zooming would cover a small program. A block can also be dropped on the toolbox.
  const hasControls = !readOnly && container.clientHeight > 480;
  const workspace = withAllowedStyles(() =>
    inject(container, {
      toolbox,
      readOnly,
      theme,
      // Its blocks are larger than the default ones, and so easier to hit with a finger.
      renderer: "zelos",
      horizontalLayout: isBelow,
      toolboxPosition: isBelow ? "end" : "start",
      media: "/assets/blockly/",
      sounds: false,
      comments: false,
      trashcan: hasControls,
      // Lists count from 0, as in the Python beside them.
      oneBasedIndex: false,
      move: { scrollbars: true, drag: true, wheel: true },
      zoom: {
        controls: hasControls && !isNarrow,
        pinch: true,
        startScale: scale ?? (isNarrow ? 0.7 : 0.85),
        minScale: 0.4,
        maxScale: 1.5,
      },
    }),
  );
  workspace.addChangeListener(Events.disableOrphans);
  workspace.addChangeListener(() => keepPartsApart(workspace));
  return workspace;
}
