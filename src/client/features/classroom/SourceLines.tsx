import type { JSX } from "preact";

export function SourceLines({ source }: { source: string }): JSX.Element {
  return (
    <ol class="source-lines">
      {source
        .trimEnd()
        .split(/\r\n?|\n/)
        .map((line, index) => (
          <li key={index}>{line}</li>
        ))}
    </ol>
  );
}
