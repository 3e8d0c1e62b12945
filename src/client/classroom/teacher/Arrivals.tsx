// Who is here, and who asks to come back.
import type { JSX } from "preact";
import { t } from "../../text/index.ts";
import { useTask } from "../../ui/hooks.ts";
import { type Desk, fullName, pupilOf } from "./desk.ts";
import { PupilTag } from "./PupilTag.tsx";

export function Returns({ desk }: { desk: Desk }): JSX.Element | null {
  const {
    link,
    teacher: { returns },
    overview,
  } = desk;
  const [run] = useTask();
  if (returns.length === 0) return null;
  // Approving these unseen could hand one pupil another's programs.
  const contested = returns.filter(
    ({ pupil }) =>
      (overview.present[pupil] ?? "idle") !== "idle" ||
      returns.filter((other) => other.pupil === pupil).length > 1,
  );
  const clear = returns.filter((asked) => !contested.includes(asked));
  const settle = (some: typeof returns, approve: boolean): void =>
    run(() => link.change("approve", { numbers: some.map(({ number }) => number), approve }));
  return (
    <section class="card stack">
      <div class="row wrap">
        <h2 class="grow" aria-live="polite">
          {t("teach.returns", { count: returns.length })}
        </h2>
        {clear.length > 0 && (
          <button type="button" class="primary" onClick={() => settle(clear, true)}>
            {t("teach.approveAll")}
          </button>
        )}
        {returns.length > 1 && (
          <button type="button" onClick={() => settle(returns, false)}>
            {t("teach.refuseAll")}
          </button>
        )}
      </div>
      <ul class="seats">
        {returns.map((asked) => {
          const pupil = pupilOf(desk, asked.pupil);
          return (
            <li key={asked.number} class="row wrap">
              <span class="grow">
                <bdi>
                  {t("teach.request", { name: pupil ? fullName(pupil) : "", number: asked.number })}
                </bdi>{" "}
                {contested.includes(asked) && <small class="fault">{t("teach.contested")}</small>}
              </span>
              {contested.includes(asked) && (
                <button type="button" onClick={() => settle([asked], true)}>
                  {t("teach.approve")}
                </button>
              )}
              <button type="button" class="plain" onClick={() => settle([asked], false)}>
                {t("teach.refuse")}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** Points out pupils whose pages or programs write far more than play needs. */
export function HeavyUse({ desk }: { desk: Desk }): JSX.Element | null {
  const names = desk.overview.heavy.flatMap((id) => pupilOf(desk, id) ?? []).map(fullName);
  return names.length > 0 ? (
    <p class="notice" role="status">
      {t("teach.heavy", { names: names.join(", ") })}
    </p>
  ) : null;
}

export function Here({ desk }: { desk: Desk }): JSX.Element {
  const here = desk.teacher.pupils.filter(({ id }) => desk.overview.present[id]);
  return (
    <section class="card stack">
      <h2>{t("class.screen.here", { count: here.length })}</h2>
      {here.length === 0 && <p class="quiet">{t("teach.nobody")}</p>}
      <ul class="chips">
        {here.map((pupil) => (
          <li key={pupil.id} class="chip">
            <PupilTag desk={desk} pupil={pupil} />
          </li>
        ))}
      </ul>
    </section>
  );
}
