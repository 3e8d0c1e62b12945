import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** A part whose JSON is no longer than this stays on one line. */
const LINE = 40;

function indented(value: unknown, margin = ""): string {
  const line = JSON.stringify(value) ?? "undefined";
  if (typeof value !== "object" || value === null || line.length <= LINE) return line;
  const isList = Array.isArray(value);
  if (isList && value.every((item) => typeof item !== "object" || item === null)) return line;
  const parts = Object.entries(value).map(
    ([key, part]) => `${margin}  ${isList ? "" : `${key}: `}${indented(part, `${margin}  `)}`,
  );
  return `${isList ? "[" : "{"}\n${parts.join(",\n")}\n${margin}${isList ? "]" : "}"}`;
}

export function Json({ title, value }: { title: string; value: unknown }): JSX.Element {
  const [isOpen, setOpen] = useState(true);
  return (
    <details class="json" open onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <pre>{indented(value)}</pre>}
    </details>
  );
}
