// Sets up Blockly for a touch screen, inside the editor's dialog.
import { Events, inject, setLocale, setParentContainer, type WorkspaceSvg } from "blockly/core";
import { language } from "../../../base/text/language.ts";
import { addStyles } from "../../../base/ui/add-styles.ts";
import type { EditorGame } from "../game.ts";
import { defineBlocks } from "./definitions.ts";
import { theme, toolboxOf } from "./toolbox.ts";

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

export function createWorkspace(container: HTMLElement, game: EditorGame): WorkspaceSvg {
  defineBlocks(game);
  // Everything outside a modal dialog is inert, so Blockly's menus and fields must be inside it.
  setParentContainer(container);
  const isNarrow = container.clientWidth < 500;
  const workspace = withAllowedStyles(() =>
    inject(container, {
      toolbox: toolboxOf(game),
      theme,
      // Its blocks are larger than the default ones, and so easier to hit with a finger.
      renderer: "zelos",
      horizontalLayout: isNarrow,
      toolboxPosition: isNarrow ? "end" : "start",
      media: "/assets/blockly/",
      sounds: false,
      comments: false,
      trashcan: true,
      // Lists count from 0, as in the Python beside them.
      oneBasedIndex: false,
      move: { scrollbars: true, drag: true, wheel: true },
      zoom: {
        controls: true,
        pinch: true,
        startScale: isNarrow ? 0.7 : 0.85,
        minScale: 0.4,
        maxScale: 1.5,
      },
    }),
  );
  workspace.addChangeListener(Events.disableOrphans);
  workspace.addChangeListener(() => keepPartsApart(workspace));
  return workspace;
}
