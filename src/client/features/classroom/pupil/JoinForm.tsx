import cover from "cover:../../../base/covers/class.ts";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RequestBody } from "../../../../engine/api/index.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../../sdk/board/text/errors.ts";
import { useLoaded, useTask } from "../../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import { ApiError } from "../../../base/api/api-error.ts";
import { randomKey } from "../../../base/api/random-key.ts";
import { api } from "../../../base/api/request.ts";
import { language } from "../../../base/text/language.ts";
import { ErrorPage } from "../../../base/ui/ErrorPage.tsx";
import { LineForm } from "../../../base/ui/LineForm.tsx";
import { NameField } from "../../../base/ui/NameField.tsx";
import { openPupilSession } from "./pupil-session.ts";

/**
 * This idempotency key is kept until a join succeeds, so that a retry after a lost reply creates no second
 * pupil.
 */
let key = randomKey();

export async function joinClass(
  code: string,
  body: RequestBody<"POST /api/classes/{code}/join">,
): Promise<void> {
  const { token } = await api("POST /api/classes/{code}/join", {
    params: { code },
    body: { ...body, locale: language, key },
  });
  key = randomKey();
  openPupilSession(code, token);
}

/** Asks the teacher to let this device in as the pupil with that nickname. */
async function askToReturn(code: string, name: string): Promise<void> {
  const { token } = await api("POST /api/classes/{code}/return", {
    params: { code },
    body: { name },
  });
  key = randomKey();
  openPupilSession(code, token);
}

export function JoinForm({ code }: { code: string }): JSX.Element {
  const { value: found, error } = useLoaded(
    () => api("GET /api/classes/{code}", { params: { code } }),
    [code],
  );
  const [name, setName] = useState("");
  const [taken, setTaken] = useState<string | null>(null);
  const [run, busy] = useTask();
  if (error) {
    return (
      <ErrorPage message={explain(error)}>
        <a class="button primary" href="/c">
          {t("site.joinClass")}
        </a>
      </ErrorPage>
    );
  }
  if (!found) return <Loading />;

  const submit = (event: Event): void => {
    event.preventDefault();
    run(() =>
      joinClass(code, { name }).catch((refusal: unknown) => {
        if (refusal instanceof ApiError && refusal.body.code === "name_taken") setTaken(name);
        throw refusal;
      }),
    );
  };
  return (
    <Page title={found.title} cover={cover}>
      {found.locked && <p class="notice">{t("class.locked")}</p>}
      {!found.locked && found.generatedNames && (
        <section class="card stack">
          <p>{t("class.generated")}</p>
          <button
            type="button"
            class="primary big"
            aria-busy={busy}
            onClick={() => run(() => joinClass(code, {}))}
          >
            {t("class.join")}
          </button>
        </section>
      )}
      {!found.locked && !found.generatedNames && (
        <form class="card stack" onSubmit={submit}>
          <NameField label={t("class.nickname")} value={name} onChange={setName} />
          <p class="quiet">{t("class.nickname.about")}</p>
          {taken === name && (
            <button type="button" onClick={() => run(() => askToReturn(code, name))}>
              {t("class.return.offer")}
            </button>
          )}
          <button type="submit" class="primary big" aria-busy={busy}>
            {t("class.join")}
          </button>
          <button type="button" onClick={() => run(() => joinClass(code, {}))}>
            {t("class.generate")}
          </button>
        </form>
      )}
      <section class="card stack">
        <h2>{t("class.before")}</h2>
        <LineForm
          code
          label={t("class.slip")}
          action={t("class.slip.use")}
          maxLength={20}
          onSubmit={(slip) => joinClass(code, { slip })}
        />
        <LineForm
          label={t("class.return")}
          action={t("class.return.ask")}
          maxLength={LIMITS.nameLength}
          onSubmit={(typed) => askToReturn(code, typed)}
        />
      </section>
    </Page>
  );
}
