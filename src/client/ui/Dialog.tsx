import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/index.ts";
import { IconButton } from "./Icon.tsx";
import { Toasts } from "./toasts.tsx";

interface Props {
  title: string;
  onClose(): void;
  class?: string;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. A bottom sheet on a phone. */
export function Dialog({ title, onClose, class: kind, children }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing, rather than only removing it, gives the focus back.
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click on the backdrop does
    <dialog
      ref={element}
      class={kind}
      aria-label={title}
      onCancel={onClose}
      onClick={({ target }) => target === element.current && onClose()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label={t("site.close")} onClick={onClose} />
      </header>
      <div class="stack">{children}</div>
      {/* The page's own are behind the backdrop, and inert. */}
      <Toasts />
    </dialog>
  );
}
