import type { JSX } from "preact";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { statusLink } from "../text/en/status.ts";

addText(statusLink);

export function StatusLink(): JSX.Element {
  return (
    <div class="card stack">
      <a class="button" href="/status">
        {t("siteStatus.link")}
      </a>
    </div>
  );
}
