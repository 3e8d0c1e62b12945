import cover from "cover:../../base/covers/class.ts";
import type { JSX } from "preact";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { Banner } from "../../../sdk/board/ui/Banner.tsx";
import { useTask } from "../../../sdk/board/ui/hooks.ts";
import { navigate } from "../../base/navigation.ts";
import { writeEntry } from "../../base/storage/entries.ts";
import { syncInBackground } from "../profile/sync.ts";
import { createClass } from "./create-class.ts";
import { CodeForm, type Membership, MyClasses } from "./JoinClass.tsx";

async function teach(): Promise<void> {
  const { code, ...membership } = await createClass();
  writeEntry(`class:${code}`, membership satisfies Membership);
  void syncInBackground();
  navigate(`/c/${code}/teacher`);
}

export function TeachButton(props: { class?: string }): JSX.Element {
  const [run, busy] = useTask();
  return (
    <button type="button" class={props.class} aria-busy={busy} onClick={() => run(teach)}>
      {t("class.create")}
    </button>
  );
}

export default function ClassCard(): JSX.Element {
  return (
    <article class="card game" aria-label={t("class.card")}>
      <Banner cover={cover} />
      <h2>{t("class.card")}</h2>
      <p class="grow">{t("class.card.about")}</p>
      <div class="stack">
        <CodeForm />
        <MyClasses />
        <TeachButton />
      </div>
    </article>
  );
}
