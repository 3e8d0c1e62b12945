import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * These functions close the open dialogs, with the topmost last. The Back button calls that one.
 */
export const openDialogs: (() => void)[] = [];
/** Counts how often a dialog was opened, so that the client can add a history entry for it. */
export const dialogsOpened = signal(0);

/**
 * Keeps a `<dialog>` open for as long as it is rendered, and makes the Back button call `onClose`.
 */
export function useModal(onClose: () => void): RefObject<HTMLDialogElement | null> {
  const element = useRef<HTMLDialogElement>(null);
  const latest = useRef(onClose);
  latest.current = onClose;
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    const close = (): void => latest.current();
    openDialogs.push(close);
    dialogsOpened.value++;
    return () => {
      openDialogs.splice(openDialogs.indexOf(close), 1);
      // Closing, rather than only removing it, gives the focus back.
      dialog?.close();
    };
  }, []);
  return element;
}
