import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../ui/Icon.tsx";

/** A row counts as scrolled to its end within this many pixels. */
const SLACK = 4;

/** Holds actions in a row that scrolls sideways. An arrow shows at each end that has more. */
export function ActionRow({ children }: { children: ComponentChildren }): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  const [before, setBefore] = useState(false);
  const [after, setAfter] = useState(false);
  const measure = (): void => {
    const { scrollLeft = 0, scrollWidth = 0, clientWidth = 0 } = row.current ?? {};
    setBefore(scrollLeft > SLACK);
    setAfter(scrollLeft + clientWidth < scrollWidth - SLACK);
  };
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(measure);
    if (row.current) resizes.observe(row.current);
    return () => resizes.disconnect();
  }, []);

  // The keyboard and screen readers reach every action by itself, so the arrows are hidden from them.
  const arrow = (direction: number): JSX.Element => (
    <button
      type="button"
      class={direction < 0 ? "more before" : "more after"}
      tabIndex={-1}
      aria-hidden="true"
      onClick={() => row.current?.scrollBy({ left: direction * 0.7 * row.current.clientWidth })}
    >
      <Icon name="back" />
    </button>
  );
  return (
    <div class="action-row">
      <div ref={row} class="actions" onScroll={measure}>
        {children}
      </div>
      {before && arrow(-1)}
      {after && arrow(1)}
    </div>
  );
}
