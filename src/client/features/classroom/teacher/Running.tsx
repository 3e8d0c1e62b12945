// Shows the current round, with its controls and a card for each match.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GroupInfo, RoundInfo } from "../../../../engine/api/types.ts";
import type { MatchRef } from "../../../../engine/classroom/state.ts";
import { Badge } from "../../../../sdk/board/players.tsx";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Confirm, type Question } from "../../../../sdk/board/ui/Confirm.tsx";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import { Progress, roundTitle, Standings, useGameTitles } from "../parts.tsx";
import { openMatch } from "../RoundMatches.tsx";
import { latestError, pupilOf, type TeacherContext } from "./context.ts";
import { PupilTag } from "./PupilTag.tsx";

export function ProjectButton({
  context: { link, reply },
  place,
}: {
  context: TeacherContext;
  place: MatchRef;
}): JSX.Element {
  const [run] = useTask();
  const shown = reply.screen?.projected;
  const isShown = shown?.round === place.round && shown.group === place.group;
  return (
    <button
      type="button"
      aria-pressed={isShown}
      onClick={() =>
        run(() =>
          link.change("POST /api/classes/{code}/project", {
            body: { match: isShown ? null : place },
          }),
        )
      }
    >
      {t("teach.project")}
    </button>
  );
}

function MatchCard({
  context,
  group,
  place,
}: {
  context: TeacherContext;
  group: GroupInfo;
  place: MatchRef;
}): JSX.Element {
  const [run] = useTask();
  const report = context.overview.reports[place.group];
  const isFailing = context.overview.failing.includes(place.group);
  const ranks = group.ranks ?? report?.ranks ?? [];
  const seats = [...group.pupils.keys()].sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
  const running =
    report?.status === "paused" || context.reply.round?.status === "paused"
      ? "status.paused.player"
      : "teach.underWay";
  return (
    <article
      class={seats.length > 6 ? "table crowd" : "table"}
      aria-label={t("teach.group", { number: place.group + 1 })}
    >
      <p class="row">
        <b class="grow">{t("teach.group", { number: place.group + 1 })}</b>
        {!isFailing && <small>{t(group.ranks ? "status.over" : running)}</small>}
      </p>
      {isFailing && <small class="fault">{t("teach.failing")}</small>}
      <ol class="grow">
        {seats.map((seat) => {
          const pupil = pupilOf(context, group.pupils[seat] ?? 0);
          const error = pupil && latestError(context, pupil);
          return (
            pupil && (
              <li key={seat}>
                <span class="row">
                  <b>{ranks[seat]}</b>
                  <Badge seat={seat} />
                  <PupilTag context={context} pupil={pupil} />
                </span>
                {error && <small class="fault">{error}</small>}
              </li>
            )
          );
        })}
        {group.size > seats.length && (
          <li class="quiet">+ {t("class.bots", { count: group.size - seats.length })}</li>
        )}
      </ol>
      <div class="tiles">
        <button
          type="button"
          onClick={() => run(() => openMatch(context.link, place, group.ranks !== null))}
        >
          {t("class.watch")}
        </button>
        <ProjectButton context={context} place={place} />
      </div>
    </article>
  );
}

export function Running({
  context,
  round,
}: {
  context: TeacherContext;
  round: RoundInfo;
}): JSX.Element {
  const { link, reply, teacher } = context;
  const [question, ask] = useState<Question | null>(null);
  const [run, busy] = useTask();
  const titleOf = useGameTitles();
  const toggle = round.status === "paused" ? "resume" : "pause";
  return (
    <section class="card stack">
      <div class="row wrap">
        <h2 class="grow">{roundTitle(round, titleOf)}</h2>
        {reply.screen?.projected && (
          <button
            type="button"
            onClick={() =>
              run(() => link.change("POST /api/classes/{code}/project", { body: { match: null } }))
            }
          >
            {t("teach.unproject")}
          </button>
        )}
        {round.status !== "over" && (
          <>
            <button
              type="button"
              class="primary"
              aria-busy={busy}
              onClick={() => run(() => link.change(`POST /api/classes/{code}/${toggle}`))}
            >
              {t(`teach.${toggle}`)}
            </button>
            <button
              type="button"
              onClick={() =>
                ask({
                  label: t("teach.end"),
                  sure: t("teach.end.sure"),
                  act: () => link.change("POST /api/classes/{code}/end"),
                })
              }
            >
              {t("teach.end")}
            </button>
          </>
        )}
      </div>
      <Progress round={round} />
      {round.kind === "contest" && (
        <Standings rows={reply.standings} note={(id) => pupilOf(context, id)?.error} />
      )}
      <div class="tables">
        {teacher.groups.map((group, index) => (
          <MatchCard
            key={index}
            context={context}
            group={group}
            place={{ round: round.number, group: index }}
          />
        ))}
      </div>
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </section>
  );
}
