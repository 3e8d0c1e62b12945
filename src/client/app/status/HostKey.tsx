import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { useTask } from "../../../sdk/board/ui/hooks.ts";

/** The field hides the key, because a teacher's screen is often on the projector. */
export function KeyForm({ tryKey }: { tryKey(key: string): Promise<boolean> }): JSX.Element {
  const [key, setKey] = useState("");
  const [isWrong, setWrong] = useState(false);
  const [run, busy] = useTask();
  const submit = (event: Event): void => {
    event.preventDefault();
    setWrong(false);
    run(async () => setWrong(!(await tryKey(key.trim()))));
  };
  return (
    <form class="card stack" onSubmit={submit}>
      <p>{t("siteStatus.key.about")}</p>
      <label class="field">
        {t("siteStatus.key")}
        <input
          required
          type="password"
          value={key}
          onInput={({ currentTarget }) => setKey(currentTarget.value)}
        />
      </label>
      {isWrong && (
        <p class="notice" role="alert">
          {t("siteStatus.key.wrong")}
        </p>
      )}
      <button type="submit" class="primary" aria-busy={busy}>
        {t("siteStatus.key.open")}
      </button>
    </form>
  );
}

export function NoKey(): JSX.Element {
  return (
    <section class="card stack">
      <h2>{t("siteStatus.noKey")}</h2>
      <p>{t("siteStatus.noKey.about")}</p>
      <p>{t("siteStatus.noKey.cloudflare")}</p>
      <p>{t("siteStatus.noKey.laptop")}</p>
    </section>
  );
}
