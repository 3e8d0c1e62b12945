import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { IconButton } from "../../../sdk/board/ui/Icon.tsx";
import { useModal } from "../../../sdk/board/ui/modal.ts";
import { Toasts } from "../../../sdk/board/ui/toasts.tsx";

interface Props {
  title: string;
  /** These buttons are shown beside the title. */
  tools?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** Shows a dialog that fills the part of the screen that an on-screen keyboard leaves free. */
export function FullScreenDialog({ title, tools, onClose, children }: Props): JSX.Element {
  const element = useModal(onClose);
  useLayoutEffect(() => {
    const dialog = element.current;
    if (!dialog) return;
    const listening = new AbortController();
    // Safari lays its keyboard over the page, and shrinks only the visual viewport.
    const fit = (): void => {
      const shown = visualViewport?.scale === 1 ? visualViewport : null;
      dialog.style.top = shown ? `${shown.offsetTop}px` : "";
      dialog.style.height = shown ? `${shown.height}px` : "";
    };
    for (const change of ["resize", "scroll"])
      visualViewport?.addEventListener(change, fit, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <dialog
      ref={element}
      class="full-screen"
      aria-label={title}
      // A dismissed file picker sends a cancel event too, which bubbles.
      onCancel={({ target }) => target === element.current && onClose()}
    >
      <header>
        <IconButton icon="back" label={t("site.close")} onClick={onClose} />
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
      <Toasts />
    </dialog>
  );
}
