import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Safari lays its keyboard over the page, and shrinks only the visual viewport. This fits a fixed element into that. */
export function useFitAboveKeyboard(element: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const style = element.current?.style;
    if (!style) return;
    const listening = new AbortController();
    const fit = (): void => {
      const shown = visualViewport?.scale === 1 ? visualViewport : null;
      style.top = shown ? `${shown.offsetTop}px` : "";
      style.height = shown ? `${shown.height}px` : "";
    };
    for (const change of ["resize", "scroll"])
      visualViewport?.addEventListener(change, fit, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
