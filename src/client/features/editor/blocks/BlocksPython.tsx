import type { JSX } from "preact";
import { t } from "../../../../sdk/board/text/catalogue.ts";

interface Props {
  source: string;
  onContinue(): void;
}

/** Shows the Python that the blocks stand for. */
export function BlocksPython({ source, onContinue }: Props): JSX.Element {
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ol class="blocks-python" aria-label={t("editor.tab.python")} tabIndex={0}>
        {source
          .trimEnd()
          .split("\n")
          .map((line, index) => (
            <li key={index}>{line}</li>
          ))}
      </ol>
      <button type="button" class="secondary" onClick={onContinue}>
        {t("blocks.continue")}
      </button>
    </>
  );
}
