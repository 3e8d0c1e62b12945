import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "../../../client/base/navigation.ts";

/** Keeps a `<dialog>` open for as long as it is rendered, and has Back ask to close it. */
export function useModal(onClose: () => void): RefObject<HTMLDialogElement | null> {
  const element = useRef<HTMLDialogElement>(null);
  const latest = useRef(onClose);
  latest.current = onClose;
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    const stopListening = closeOnBack(() => latest.current());
    return () => {
      stopListening();
      // Closing, rather than only removing it, gives the focus back.
      dialog?.close();
    };
  }, []);
  return element;
}
