import type { ComponentChildren, JSX } from "preact";
import { t } from "../text/catalogue.ts";
import { IconButton } from "./Icon.tsx";
import { useModal } from "./modal.ts";
import { Toasts } from "./toasts.tsx";

interface Props {
  title: string;
  onClose(): void;
  class?: string;
  /**
   * Set this if closing would lose something that the user typed. The dialog then asks before it
   * closes.
   */
  unsaved?: boolean;
  children: ComponentChildren;
}

/** A dialog is open for as long as it is rendered. On a phone it is a bottom sheet. */
export function Dialog({ title, onClose, class: kind, unsaved, children }: Props): JSX.Element {
  const close = (): void => {
    if (!unsaved || confirm(t("site.discard"))) onClose();
  };
  const element = useModal(close);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click on the backdrop does
    <dialog
      ref={element}
      class={kind}
      aria-label={title}
      onCancel={(event) => {
        // A dismissed file picker sends a cancel event too, which bubbles.
        if (event.target !== element.current) return;
        event.preventDefault();
        close();
      }}
      onClick={({ target }) => target === element.current && close()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label={t("site.close")} onClick={close} />
      </header>
      <div class="stack">{children}</div>
      {/* The page's own toasts are behind the backdrop and inert, so a dialog shows them again. */}
      <Toasts />
    </dialog>
  );
}
