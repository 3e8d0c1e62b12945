import { signal } from "@preact/signals";
import { dialogsOpened, openDialogs } from "../../sdk/board/ui/modal.ts";
import { announce } from "../../sdk/board/ui/toasts.tsx";

export const path = signal(location.pathname);

/**
 * While a dialog is open, the history has a second entry for the page, so that Back closes the dialog.
 * The entry stays when the dialog is closed in another way, and is then skipped or replaced.
 */
const ENTRY = { page: "page", dialog: "dialog" };
let onDialogEntry = history.state === ENTRY.dialog;

function addDialogEntry(): void {
  if (onDialogEntry) return;
  history.replaceState(ENTRY.page, "");
  history.pushState(ENTRY.dialog, "");
  onDialogEntry = true;
}

export function navigate(to: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[onDialogEntry ? "replaceState" : how](null, "", to);
  onDialogEntry = false;
  path.value = location.pathname;
  scrollTo(0, 0);
}

const deletedPaths: string[] = [];

/**
 * Goes to the home page after something was deleted. The Back button then skips every path that starts
 * with `prefix`.
 */
export function leaveDeleted(prefix: string): void {
  deletedPaths.push(prefix);
  navigate("/", "replaceState");
}

function handlePopState({ state }: PopStateEvent): void {
  if (deletedPaths.some((prefix) => location.pathname.startsWith(prefix))) {
    // A history entry cannot be removed, and there may be none before it, so it is replaced by the home
    // page.
    navigate("/", "replaceState");
    history.back();
    return;
  }
  const leftDialogEntry =
    onDialogEntry && state === ENTRY.page && location.pathname === path.peek();
  onDialogEntry = state === ENTRY.dialog;
  path.value = location.pathname;
  if (!leftDialogEntry) return;
  const close = openDialogs.at(-1);
  if (close) {
    addDialogEntry();
    close();
  } else history.back();
}

/** Makes links within the site change the page without a reload. */
export function interceptLinks(): void {
  addEventListener("popstate", handlePopState);
  dialogsOpened.subscribe((count) => count > 0 && addDialogEntry());
  // A screen reader must not repeat on the next page what was announced on this one.
  path.subscribe(() => announce(""));
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!link || modified || link.target || link.download || link.origin !== location.origin)
      return;
    event.preventDefault();
    navigate(link.pathname + link.search + link.hash);
  });
}

/**
 * Returns the URL's fragment and removes it, so that a token in it is not bookmarked or shared with the
 * link.
 */
export function takeFragment(): URLSearchParams {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
  return fragment;
}
