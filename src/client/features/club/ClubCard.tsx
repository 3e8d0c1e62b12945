import cover from "cover:../../base/covers/club.ts";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { Banner } from "../../../sdk/board/ui/Banner.tsx";
import { LazyPart } from "../../../sdk/board/ui/LazyPart.tsx";
import { clubCard } from "../../base/text/en/club.ts";

addText(clubCard);

export function CreateClubButton(props: { class?: string }): JSX.Element {
  const [creating, setCreating] = useState(false);
  return (
    <>
      <button type="button" class={props.class} onClick={() => setCreating(true)}>
        {t("club.create")}
      </button>
      {creating && (
        <LazyPart load={() => import("./CreateDialog.tsx")} onClose={() => setCreating(false)} />
      )}
    </>
  );
}

export default function ClubCard(): JSX.Element {
  return (
    <article class="card game" aria-label={t("club.card")}>
      <Banner cover={cover} />
      <h2>{t("club.card")}</h2>
      <p class="grow">{t("club.card.about")}</p>
      <div class="row">
        <CreateClubButton />
      </div>
    </article>
  );
}
