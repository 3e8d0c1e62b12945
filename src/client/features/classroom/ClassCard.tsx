import cover from "cover:../../base/covers/class.ts";
import type { JSX } from "preact";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { Banner } from "../../../sdk/board/ui/Banner.tsx";
import { useTask } from "../../../sdk/board/ui/hooks.ts";
import { withHostKey } from "../../base/api/host-key.ts";
import { api, randomKey } from "../../base/api/request.ts";
import { navigate } from "../../base/navigation.ts";
import { writeEntry } from "../../base/storage/entries.ts";
import { syncInBackground } from "../profile/sync.ts";
import { CodeForm, type Membership, MyClasses } from "./JoinClass.tsx";

let creationKey = randomKey();

async function createClass(): Promise<void> {
  const title = t("class.default");
  const made = await withHostKey((headers) =>
    api("POST /api/classes", { body: { title, key: creationKey }, headers }),
  );
  creationKey = randomKey();
  writeEntry(`class:${made.code}`, { title, token: made.teacherToken } satisfies Membership);
  void syncInBackground();
  navigate(`/c/${made.code}/teacher`);
}

export default function ClassCard(): JSX.Element {
  const [run, busy] = useTask();
  return (
    <article class="card game" aria-label={t("class.card")}>
      <Banner cover={cover} />
      <h2>{t("class.card")}</h2>
      <p class="grow">{t("class.card.about")}</p>
      <div class="stack">
        <CodeForm />
        <MyClasses />
        <button type="button" aria-busy={busy} onClick={() => run(createClass)}>
          {t("class.create")}
        </button>
      </div>
    </article>
  );
}
