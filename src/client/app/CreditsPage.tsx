import cover from "cover:../base/covers/site.ts";
import type { JSX } from "preact";
import { addText, t, unchecked } from "../../sdk/board/text/catalogue.ts";
import { explain } from "../../sdk/board/text/errors.ts";
import { useLoaded } from "../../sdk/board/ui/hooks.ts";
import { Page } from "../../sdk/board/ui/Page.tsx";
import { type LoadedGame, listGames, loadGame } from "../base/api/site.ts";
import { credits } from "../base/text/en/credits.ts";

addText(credits);

async function loadGames(): Promise<LoadedGame[]> {
  return Promise.all((await listGames()).map(({ id }) => loadGame(id)));
}

export default function CreditsPage(): JSX.Element {
  const { value: games = [], error } = useLoaded(loadGames, []);
  // A game may say where it comes from in its message `credit`.
  const origins = games.map(({ say }) => unchecked(say)("credit", {}, "")).filter(Boolean);
  return (
    <Page title={t("site.credits")} cover={cover}>
      <section class="card stack">
        <h2>{t("credits.art")}</h2>
        <p>{t("credits.font")}</p>
        <h2>{t("credits.programs")}</h2>
        <p>{t("credits.python")}</p>
        <p>{t("credits.javascript")}</p>
        <p>{t("credits.editor")}</p>
        <h2>{t("credits.games")}</h2>
        {error !== undefined && <p role="alert">{explain(error)}</p>}
        {origins.map((origin) => (
          <p key={origin}>{origin}</p>
        ))}
        <p>{t("credits.translations")}</p>
        <p>{t("credits.licence")}</p>
      </section>
    </Page>
  );
}
