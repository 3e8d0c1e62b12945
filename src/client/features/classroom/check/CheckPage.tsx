import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import { check } from "../../../base/text/en/check.ts";
import { copyField } from "../../../base/ui/ShareLink.tsx";
import { PROBES, type ProbeName } from "./probes.ts";
import "../classroom.css";
import { share } from "../../../base/text/en/share.ts";

addText(share);

addText(check);

const NAMES = Object.keys(PROBES) as ProbeName[];

function Note({ failed }: { failed: ProbeName[] }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const findings = failed.map((name) => t(`check.${name}.fails`, { host: location.host }));
  const note = [
    t("check.note.start", { origin: location.origin }),
    ...(findings.length > 0 ? findings : [t("check.note.fine")]),
    t("check.note.device", { date: new Date().toLocaleDateString(), browser: navigator.userAgent }),
  ];
  return (
    <section class="card stack">
      <label class="field">
        {t("check.note")}
        <textarea ref={field} readOnly rows={12} value={note.join("\n\n")} />
      </label>
      <button type="button" onClick={() => copyField(field.current)}>
        {t("share.copy")}
      </button>
    </section>
  );
}

export default function CheckPage(): JSX.Element {
  const [works, setWorks] = useState<Record<string, boolean>>({});
  useEffect(() => {
    for (const [name, { run }] of Object.entries(PROBES))
      void run()
        .catch(() => false)
        .then((result) => setWorks((known) => ({ ...known, [name]: result })));
  }, []);
  const done = NAMES.every((name) => name in works);
  const failed = NAMES.filter((name) => works[name] === false);
  const verdict = failed.some((name) => PROBES[name]?.needed)
    ? "bad"
    : failed.length > 0
      ? "usable"
      : "good";
  return (
    <Page title={t("check.title")}>
      <section class="card stack">
        <p class="quiet">{t("check.about")}</p>
        <h2 aria-live="polite">{t(done ? `check.verdict.${verdict}` : "check.running")}</h2>
        <ul class="seats">
          {NAMES.map((name) => (
            <li key={name} class="row">
              <span class="grow">{t(`check.${name}`)}</span>
              {name in works && (
                <span class={works[name] ? "success-text" : "error-text"}>
                  {t(works[name] ? "check.works" : "check.fails")}
                </span>
              )}
            </li>
          ))}
        </ul>
      </section>
      {done && <Note failed={failed} />}
    </Page>
  );
}
