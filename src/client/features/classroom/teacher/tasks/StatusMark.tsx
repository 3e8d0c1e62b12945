import type { JSX } from "preact";
import type { Progress } from "../../../../../engine/api/types.ts";
import { statusOf } from "../../../../../engine/classroom/tasks/progress.ts";
import { t } from "../../../../../sdk/board/text/catalogue.ts";

/** A call for help shows even on a task that is solved. */
export function markClass(progress: Progress): string {
  const status = statusOf(progress);
  if (progress.helpSince !== undefined) return "mark asked";
  return status === "solved" ? `mark solved stars-${progress.stars}` : `mark ${status}`;
}

/** An unsolved task shows its number of attempts. The style sheet draws the rest. */
export function markText({ attempts, stars, helpSince }: Progress): number | null {
  return attempts > 0 && stars === 0 && helpSince === undefined ? attempts : null;
}

export function describeProgress(progress: Progress, outOf: number): string {
  const { attempts, stars, helpSince } = progress;
  const parts = [t(`tasks.status.${statusOf(progress)}`)];
  if (helpSince !== undefined) parts.push(t("tasks.asked"));
  if (stars > 0) parts.push(t("campaign.stars", { count: stars, of: outOf }));
  if (attempts > 0) parts.push(t("tasks.attempts", { count: attempts }));
  return parts.join(", ");
}

/** The marks differ in shape as well as in colour. The text beside one must say what it shows. */
export function StatusMark({ progress }: { progress: Progress }): JSX.Element {
  return (
    <span class={markClass(progress)} aria-hidden="true">
      {markText(progress)}
    </span>
  );
}
