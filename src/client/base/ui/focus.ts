const FOCUSABLE = "button:not(:disabled), a[href], input, select, textarea, [tabindex='0']";

/** Moves the keyboard's focus to the board or to a nearby control when the focused control is removed. */
export function keepFocus(): void {
  /** Holds the focused element and its ancestors, innermost first. It is empty while a pointer is in use. */
  let chain: Element[] = [];
  const remember = (event: Event): void => {
    chain = event.composedPath().filter((target) => target instanceof Element);
  };
  addEventListener("keydown", remember, { capture: true });
  addEventListener("focusin", (event) => chain.length > 0 && remember(event));
  addEventListener("pointerdown", () => chain.splice(0), { capture: true });

  new MutationObserver(() => {
    if (chain[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const remaining = chain.filter(({ isConnected }) => isConnected);
    const scope = remaining[0]?.closest(".match") ?? remaining[0];
    const board = scope?.querySelector<HTMLElement>("[role=application]");
    const next =
      board ?? remaining.flatMap((one) => one.querySelector<HTMLElement>(FOCUSABLE) ?? [])[0];
    next?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
