// Shows the teacher which pupils are present, and which ask to return on a new device.
import type { JSX } from "preact";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import { fullName, pupilOf, type TeacherContext } from "./context.ts";
import { PupilTag } from "./PupilTag.tsx";

export function ReturnRequests({ context }: { context: TeacherContext }): JSX.Element | null {
  const {
    client,
    teacher: { returns },
    overview,
  } = context;
  const [run] = useTask();
  if (returns.length === 0) return null;
  // "Approve all" skips these requests, because approving one unchecked could give a pupil another's
  // programs.
  const contested = returns.filter(
    ({ pupil }) =>
      (overview.present[pupil] ?? "idle") !== "idle" ||
      returns.filter((other) => other.pupil === pupil).length > 1,
  );
  const uncontested = returns.filter((request) => !contested.includes(request));
  const answer = (some: typeof returns, approve: boolean): void =>
    run(() =>
      client.change("POST /api/classes/{code}/approve", {
        body: { numbers: some.map(({ number }) => number), approve },
      }),
    );
  return (
    <section class="card stack">
      <div class="row wrap">
        <h2 class="grow" aria-live="polite">
          {t("teach.returns", { count: returns.length })}
        </h2>
        {uncontested.length > 0 && (
          <button type="button" class="secondary" onClick={() => answer(uncontested, true)}>
            {t("teach.approveAll")}
          </button>
        )}
        {returns.length > 1 && (
          <button type="button" onClick={() => answer(returns, false)}>
            {t("teach.refuseAll")}
          </button>
        )}
      </div>
      <ul class="seats">
        {returns.map((request) => {
          const pupil = pupilOf(context, request.pupil);
          return (
            <li key={request.number} class="row wrap">
              <span class="grow">
                <bdi>
                  {t("teach.request", {
                    name: pupil ? fullName(pupil) : "",
                    number: request.number,
                  })}
                </bdi>{" "}
                {contested.includes(request) && (
                  <small class="error-text">{t("teach.contested")}</small>
                )}
              </span>
              {contested.includes(request) && (
                <button type="button" onClick={() => answer([request], true)}>
                  {t("teach.approve")}
                </button>
              )}
              <button type="button" class="plain" onClick={() => answer([request], false)}>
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
export function HeavyUse({ context }: { context: TeacherContext }): JSX.Element | null {
  const names = context.overview.heavy.flatMap((id) => pupilOf(context, id) ?? []).map(fullName);
  return names.length > 0 ? (
    <p class="notice" role="status">
      {t("teach.throttled", { names: names.join(", ") })}
    </p>
  ) : null;
}

export function PresentPupils({ context }: { context: TeacherContext }): JSX.Element {
  const here = context.teacher.pupils.filter(({ id }) => context.overview.present[id]);
  return (
    <section class="card stack">
      <h2>{t("class.screen.here", { count: here.length })}</h2>
      {here.length === 0 && <p class="quiet">{t("teach.nobody")}</p>}
      <ul class="chips">
        {here.map((pupil) => (
          <li key={pupil.id} class="chip">
            <PupilTag context={context} pupil={pupil} />
          </li>
        ))}
      </ul>
    </section>
  );
}
