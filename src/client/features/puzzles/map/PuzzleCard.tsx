import cover from "cover:../../../base/covers/puzzles.ts";
import type { JSX } from "preact";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { Banner } from "../../../../sdk/board/ui/Banner.tsx";
import { puzzleMap } from "../../../base/text/en/puzzles.ts";

addText(puzzleMap);

/** This is the puzzles' card on the home page. */
export default function PuzzleCard(): JSX.Element {
  return (
    <article class="card game" aria-label={t("puzzles.title")}>
      <Banner cover={cover} />
      <h2>{t("puzzles.title")}</h2>
      <p class="quiet">{t("puzzles.languages")}</p>
      <p class="tagline grow">{t("puzzles.about")}</p>
      <div class="row">
        <a class="button secondary grow" href="/puzzles">
          {t("puzzles.open")}
        </a>
      </div>
    </article>
  );
}
