// Asks for a class's code. This is the page at the short address that the projector shows.
import cover from "cover:../../base/covers/class.ts";
import type { JSX } from "preact";
import { normaliseCode } from "../../../engine/group/codes.ts";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { Page } from "../../../sdk/board/ui/Page.tsx";
import { api } from "../../base/api/request.ts";
import { navigate } from "../../base/navigation.ts";
import { entriesReceived, entryNames, readEntry } from "../../base/storage/entries.ts";
import { classroom } from "../../base/text/en/classroom.ts";
import { LineForm } from "../../base/ui/LineForm.tsx";

addText(classroom);

/**
 * A teacher's membership is stored with the profile as `class:CODE`. A pupil's is stored only on the
 * device, as `pupil:CODE`.
 */
export interface Membership {
  title: string;
  token: string;
}

async function enter(typed: string): Promise<void> {
  const { code } = await api("GET /api/classes/{code}", {
    params: { code: normaliseCode(typed) || "-" },
  });
  navigate(`/c/${code}`);
}

export function CodeForm(): JSX.Element {
  return (
    <LineForm
      code
      label={t("class.code")}
      action={t("class.join")}
      maxLength={20}
      onSubmit={enter}
    />
  );
}

export function MyClasses(): JSX.Element {
  const names =
    entriesReceived.value >= 0 ? [...entryNames("class:"), ...entryNames("pupil:")] : [];
  return (
    <>
      {names.map((name) => {
        const [kind, code] = name.split(":");
        return (
          <a key={name} class="button" href={`/c/${code}${kind === "class" ? "/teacher" : ""}`}>
            <bdi>{readEntry<Membership>(name)?.title}</bdi> <small>{code}</small>
          </a>
        );
      })}
    </>
  );
}

export default function JoinClass(): JSX.Element {
  return (
    <Page title={t("site.joinClass")} cover={cover}>
      <section class="card stack">
        <CodeForm />
        <MyClasses />
      </section>
      <a class="button plain" href="/check">
        {t("class.check")}
      </a>
    </Page>
  );
}
