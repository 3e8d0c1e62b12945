import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { IconButton } from "../../../sdk/board/ui/Icon.tsx";
import { useModal } from "../../../sdk/board/ui/modal.ts";
import { Toasts } from "../../../sdk/board/ui/toasts.tsx";
import { useFitAboveKeyboard } from "./fit-above-keyboard.ts";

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
  useFitAboveKeyboard(element);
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
