import type { JSX } from "preact";
import { credits } from "../text/credits.ts";
import { addText, t } from "../text/index.ts";
import { Page } from "../ui/Page.tsx";

addText(credits);

const HEADINGS = ["credits.art", "credits.games"];

export default function Credits(): JSX.Element {
  return (
    <Page title={t("site.credits")}>
      <section class="card stack">
        {Object.keys(credits).map((key) =>
          HEADINGS.includes(key) ? <h2 key={key}>{t(key)}</h2> : <p key={key}>{t(key)}</p>,
        )}
      </section>
    </Page>
  );
}
