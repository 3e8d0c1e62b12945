import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoundInfo } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Confirm, type Question } from "../../../../sdk/board/ui/Confirm.tsx";
import { download } from "../../../../sdk/board/ui/download.ts";
import { Select } from "../../../../sdk/board/ui/fields.tsx";
import { useLoaded, useTask } from "../../../../sdk/board/ui/hooks.ts";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { roundTitle, useGameTitles } from "../Round.tsx";
import { RoundMatches } from "../RoundMatches.tsx";
import { Standings } from "../Standings.tsx";
import { pupilOf, type TeacherContext } from "./context.ts";
import { programArchive, resultRows, spreadsheet } from "./exports.ts";
import { fileName } from "./file-name.ts";
import { ProjectButton } from "./RunningRound.tsx";

async function exportResults(
  { client, reply, teacher }: TeacherContext,
  titleOf: (game: string) => string,
): Promise<void> {
  const rounds = await Promise.all(
    teacher.rounds.map(({ number }) =>
      client.call("GET /api/classes/{code}/rounds/{number}", { params: { number } }),
    ),
  );
  const titled = rounds.map((round) => ({
    ...round,
    title: `${roundTitle(round, titleOf)} (${new Date(round.startedAt).toLocaleDateString()})`,
  }));
  download(`${fileName(reply.title)}.csv`, spreadsheet(resultRows(teacher, titled, t)));
}

async function exportPrograms({ client, reply, teacher }: TeacherContext): Promise<void> {
  const { programs } = await client.call("GET /api/classes/{code}/programs");
  if (programs.length === 0) toast(t("teach.noPrograms"));
  else download(`${fileName(reply.title)}.zip`, programArchive(programs, teacher.pupils));
}

function OneRound({
  context,
  round,
}: {
  context: TeacherContext;
  round: RoundInfo;
}): JSX.Element | null {
  const { value } = useLoaded(
    () =>
      context.client.call("GET /api/classes/{code}/rounds/{number}", {
        params: { number: round.number },
      }),
    [round.number, round.status, round.kind === "play" && round.finished],
  );
  const [chosen, choose] = useState<number | null>(null);
  const pupil = chosen ?? value?.standings[0]?.pupil;
  if (!value || pupil === undefined) return null;
  const items = value.standings.map((row) => ({
    value: row.pupil,
    label: `${row.rank}. ${row.name}`,
  }));
  return (
    <>
      {round.kind === "contest" && (
        <Standings rows={value.standings} note={(id) => pupilOf(context, id)?.realName} />
      )}
      <Select label={t("class.matchesOf")} value={pupil} items={items} onChange={choose} />
      <RoundMatches
        client={context.client}
        round={value}
        pupil={pupil}
        more={(matchRef) => <ProjectButton context={context} matchRef={matchRef} />}
      />
    </>
  );
}

export default function Results({ context }: { context: TeacherContext }): JSX.Element {
  const { client, reply, teacher } = context;
  const [question, setQuestion] = useState<Question | null>(null);
  const [chosen, choose] = useState<number | null>(null);
  const [run] = useTask();
  const titleOf = useGameTitles();
  const round = teacher.rounds.find(({ number }) => number === chosen) ?? reply.round;
  const restart = {
    label: t("teach.tournament"),
    sure: t("teach.tournament.sure"),
    act: () => client.change("POST /api/classes/{code}/tournament"),
  };
  return (
    <div class="columns">
      <section class="card stack">
        <h2>{t("class.standings")}</h2>
        {teacher.tournament.length > 0 ? (
          <Standings rows={teacher.tournament} note={(id) => pupilOf(context, id)?.realName} />
        ) : (
          <p>{t("teach.noResults")}</p>
        )}
        <p class="quiet">{t("teach.scoring")}</p>
        <div class="row wrap">
          <button type="button" onClick={() => run(() => exportResults(context, titleOf))}>
            {t("teach.exportResults")}
          </button>
          <button type="button" onClick={() => run(() => exportPrograms(context))}>
            {t("teach.exportPrograms")}
          </button>
          {teacher.tournament.length > 0 && (
            <button type="button" onClick={() => setQuestion(restart)}>
              {restart.label}
            </button>
          )}
        </div>
      </section>
      {round && (
        <section class="card stack">
          <h2>{t("class.matches")}</h2>
          <Select
            label={t("teach.rounds")}
            value={round.number}
            onChange={choose}
            items={teacher.rounds.map((one) => ({
              value: one.number,
              label: roundTitle(one, titleOf),
            }))}
          />
          <OneRound key={round.number} context={context} round={round} />
        </section>
      )}
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </div>
  );
}
