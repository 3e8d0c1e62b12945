import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { OutputLine } from "./contract.ts";
import "./output.css";

interface Props {
  label: string;
  lines: OutputLine[];
  /** With this, each line of output is a button that leads to its line in the program. */
  onLine?(line: number): void;
}

/**
 * Shows what a program printed, scrolled to the newest line. A board can use it without loading the
 * editor.
 */
export function Output({ label, lines, onLine }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [lines.length, lines.at(-1)?.origin]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ol ref={list} class="output" aria-label={label} tabIndex={0}>
      {lines.map(({ origin, text, line, kind }, index) => {
        const content = (
          <>
            <samp>{text}</samp> <small>{origin}</small>
          </>
        );
        return (
          <li key={index} class={kind}>
            {onLine && line ? (
              <button type="button" onClick={() => onLine(line)}>
                {content}
              </button>
            ) : (
              <div>{content}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
