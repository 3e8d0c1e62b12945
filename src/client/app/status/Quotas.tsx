import type { JSX } from "preact";
import { LESSON_MINUTES, lessonsLeft, USUAL_PUPILS } from "../../../engine/classroom/quota.ts";
import { FREE_QUOTA, largestShare, QUOTAS, type Quota, type Usage } from "../../../engine/quota.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { amounts, shares, weekdayTimes } from "./formats.ts";

const LESSONS = ["puzzles", "turns", "realTime"] as const;
/** From this share on, a bar is coloured as a warning. */
const HIGH = 0.75;

function verdictOf(used: Usage): "plenty" | "some" | "little" | "none" {
  const counts = Object.values(lessonsLeft(used));
  if (counts.every((count) => count > 0)) return "plenty";
  if (counts.some((count) => count > 0)) return "some";
  return largestShare(used) < 1 ? "little" : "none";
}

export function Verdict({ used }: { used: Usage }): JSX.Element {
  const left = lessonsLeft(used);
  const verdict = verdictOf(used);
  return (
    <section class="card stack">
      <h2 class={`verdict-${verdict}`}>{t(`siteStatus.verdict.${verdict}`)}</h2>
      <p>{t("siteStatus.lessons", { minutes: LESSON_MINUTES, pupils: USUAL_PUPILS })}</p>
      <ul class="seats">
        {LESSONS.map((kind) => (
          <li key={kind} class="row">
            <span class="grow">{t(`siteStatus.lessons.${kind}`)}</span>
            <span class="chip">{left[kind]}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Bar({ quota, used }: { quota: Quota; used: number }): JSX.Element {
  const share = used / FREE_QUOTA[quota];
  return (
    <div class={share < HIGH ? "quota" : "quota high"}>
      <label for={quota}>{t(`siteStatus.quota.${quota}`)}</label>
      <b>{shares.format(share)}</b>
      <progress id={quota} value={used} max={FREE_QUOTA[quota]} />
      <span class="quiet">
        {t("siteStatus.amount", {
          used: amounts.format(used),
          quota: amounts.format(FREE_QUOTA[quota]),
        })}
      </span>
    </div>
  );
}

export function Quotas({ used, resetsAt }: { used: Usage; resetsAt: number }): JSX.Element {
  return (
    <section class="card stack">
      <h2>{t("siteStatus.used")}</h2>
      {QUOTAS.map((quota) => (
        <Bar key={quota} quota={quota} used={used[quota]} />
      ))}
      <p class="notice">{t("siteStatus.reset", { time: weekdayTimes.format(resetsAt) })}</p>
      <p class="quiet">{t("siteStatus.estimate")}</p>
    </section>
  );
}
