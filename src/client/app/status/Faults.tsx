import type { JSX } from "preact";
import type { Fault } from "../../../engine/api/types.ts";
import { t, unchecked } from "../../../sdk/board/text/catalogue.ts";
import { dateTimes } from "./formats.ts";

export function Faults({ faults }: { faults: Fault[] }): JSX.Element {
  return (
    <section class="card stack">
      <h2>{t("siteStatus.faults")}</h2>
      <p>{t(faults.length === 0 ? "siteStatus.faults.none" : "siteStatus.faults.about")}</p>
      {faults.map(({ where, detail, count, firstAt, lastAt }) => (
        <details key={`${firstAt} ${where} ${detail}`}>
          <summary>
            <span>
              {unchecked(t)(`siteStatus.where.${where}`, {}, where)}
              <span class="quiet">
                {dateTimes.formatRange(firstAt, lastAt)} · {t("siteStatus.faults.count", { count })}
              </span>
            </span>
          </summary>
          <pre lang="en">{detail}</pre>
        </details>
      ))}
    </section>
  );
}
