// Shows the current round, with its controls and a card for each match.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GroupInfo, RoundInfo } from "../../../../engine/api/types.ts";
import type { MatchRef } from "../../../../engine/classroom/state.ts";
import { Badge } from "../../../../sdk/board/players.tsx";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { Confirm, type Question } from "../../../../sdk/board/ui/Confirm.tsx";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import { loadGame } from "../../../base/api/site.ts";
import { RoundProgress, roundTitle, useGameTitles } from "../Round.tsx";
import { openMatch } from "../RoundMatches.tsx";
import { Standings } from "../Standings.tsx";
import { latestError, pupilOf, type TeacherContext } from "./context.ts";
import { PupilTag } from "./PupilTag.tsx";
import { isUnderWay } from "./under-way.ts";

export function ProjectButton({
  context: { client, reply },
  matchRef,
  runningGame,
}: {
  context: TeacherContext;
  matchRef: MatchRef;
  /** This is the match's game, if the match is still running. The button then warns of its secrets. */
  runningGame?: string | undefined;
}): JSX.Element {
  const [run] = useTask();
  const [question, setQuestion] = useState<Question | null>(null);
  const shown = reply.screen?.projected;
  const isShown = shown?.round === matchRef.round && shown.group === matchRef.group;
  const label = t("teach.project");
  const act = (): Promise<unknown> =>
    client.change("POST /api/classes/{code}/project", {
      body: { match: isShown ? null : matchRef },
    });
  const press = async (): Promise<void> => {
    const game = runningGame && !isShown ? await loadGame(runningGame) : null;
    const secrets = game && unchecked(game.say)("match.secrets", {}, "");
    if (secrets) setQuestion({ label, sure: `${secrets} ${t("teach.project.sure")}`, act });
    else await act();
  };
  return (
    <>
      <button type="button" aria-pressed={isShown} onClick={() => run(press)}>
        {label}
      </button>
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </>
  );
}

function MatchCard({
  context,
  group,
  matchRef,
}: {
  context: TeacherContext;
  group: GroupInfo;
  matchRef: MatchRef;
}): JSX.Element {
  const [run] = useTask();
  const report = context.overview.reports[matchRef.group];
  const isFailing = context.overview.failing.includes(matchRef.group);
  const ranks = group.ranks ?? report?.ranks ?? [];
  const seats = [...group.pupils.keys()].sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
  const running =
    report?.status === "paused" || context.reply.round?.status === "paused"
      ? "status.paused.player"
      : "teach.underWay";
  return (
    <article
      class={seats.length > 6 ? "match-card many-seats" : "match-card"}
      aria-label={t("teach.group", { number: matchRef.group + 1 })}
    >
      <p class="row">
        <b class="grow">{t("teach.group", { number: matchRef.group + 1 })}</b>
        {!isFailing && <small>{t(group.ranks ? "status.over" : running)}</small>}
      </p>
      {isFailing && <small class="error-text">{t("teach.failing")}</small>}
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
                {error && <small class="error-text">{error}</small>}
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
          onClick={() => run(() => openMatch(context.client, matchRef, group.ranks !== null))}
        >
          {t("class.watch")}
        </button>
        <ProjectButton
          context={context}
          matchRef={matchRef}
          runningGame={group.ranks ? undefined : context.reply.round?.game}
        />
      </div>
    </article>
  );
}

export function RunningRound({
  context,
  round,
}: {
  context: TeacherContext;
  round: RoundInfo;
}): JSX.Element {
  const { client, reply, teacher } = context;
  const [question, setQuestion] = useState<Question | null>(null);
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
              run(() =>
                client.change("POST /api/classes/{code}/project", { body: { match: null } }),
              )
            }
          >
            {t("teach.unproject")}
          </button>
        )}
        {round.status !== "over" && (
          <div class="row">
            <button
              type="button"
              class={isUnderWay(round) ? "primary" : undefined}
              aria-busy={busy}
              onClick={() => run(() => client.change(`POST /api/classes/{code}/${toggle}`))}
            >
              {t(`teach.${toggle}`)}
            </button>
            <button
              type="button"
              onClick={() =>
                setQuestion({
                  label: t("teach.end"),
                  sure: t("teach.end.sure"),
                  act: () => client.change("POST /api/classes/{code}/end"),
                })
              }
            >
              {t("teach.end")}
            </button>
          </div>
        )}
      </div>
      <RoundProgress round={round} />
      {round.kind === "contest" && (
        <Standings rows={reply.standings} note={(id) => pupilOf(context, id)?.error} />
      )}
      <div class="match-cards">
        {teacher.groups.map((group, index) => (
          <MatchCard
            key={index}
            context={context}
            group={group}
            matchRef={{ round: round.number, group: index }}
          />
        ))}
      </div>
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </section>
  );
}
