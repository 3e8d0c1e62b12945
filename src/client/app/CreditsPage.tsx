import cover from "cover:../base/covers/site.ts";
import type { JSX } from "preact";
import { addText, t } from "../../sdk/board/text/catalogue.ts";
import { Page } from "../../sdk/board/ui/Page.tsx";
import { credits } from "../base/text/en/credits.ts";

addText(credits);

const KEYS = Object.keys(credits) as (keyof typeof credits)[];
const HEADINGS = ["credits.art", "credits.games"];

export default function CreditsPage(): JSX.Element {
  return (
    <Page title={t("site.credits")} cover={cover}>
      <section class="card stack">
        {KEYS.map((key) =>
          HEADINGS.includes(key) ? <h2 key={key}>{t(key)}</h2> : <p key={key}>{t(key)}</p>,
        )}
      </section>
    </Page>
  );
}
