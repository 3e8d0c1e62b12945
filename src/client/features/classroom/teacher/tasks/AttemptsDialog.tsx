// Shows one pupil's attempts at one task, and lets the teacher answer them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Attempt, PupilInfo, Task } from "../../../../../engine/api/types.ts";
import { notationOf, statusOf } from "../../../../../engine/classroom/tasks/progress.ts";
import { LIMITS } from "../../../../../engine/limits.ts";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../../../sdk/board/text/errors.ts";
import { Dialog } from "../../../../../sdk/board/ui/Dialog.tsx";
import { useLoaded, useTask } from "../../../../../sdk/board/ui/hooks.ts";
import { LazyPart } from "../../../../../sdk/board/ui/LazyPart.tsx";
import { toast } from "../../../../../sdk/board/ui/toasts.tsx";
import { at } from "../../../../../sdk/game/json.ts";
import { languagesOf } from "../../../../../sdk/game/puzzles.ts";
import { LineForm } from "../../../../base/ui/LineForm.tsx";
import { Stars } from "../../../match/campaign/Stars.tsx";
import { formatMoment } from "../../tasks/dates.ts";
import { HandedView } from "../../tasks/HandedView.tsx";
import { knownName } from "../context.ts";
import { progressIn } from "./class-work.ts";
import type { Cell } from "./insights.ts";
import { MarkSelect } from "./MarkSelect.tsx";
import type { WorkContext } from "./WithWork.tsx";

interface Props {
  context: WorkContext;
  pupil: PupilInfo;
  task: Task;
  onClose(): void;
}

type CellProps = Cell & { context: WorkContext };

function describeResult({ texts }: WorkContext, { goal }: Task, { result }: Attempt): string {
  if (!result) return t("tasks.checking");
  const { wins, error, stars } = result;
  const parts = [
    wins !== undefined && t("task.duel.result", { wins, matches: LIMITS.duelMatches }),
    error && texts.error(goal, error),
  ];
  return (
    parts.filter(Boolean).join(" ") || t(stars > 0 ? "tasks.status.solved" : "tasks.notSolved")
  );
}

function ShownAttempt({
  context,
  pupil,
  task,
  attempt,
}: CellProps & { attempt: Attempt }): JSX.Element {
  const [run, busy] = useTask();
  const { number, program, seed } = attempt;
  const project = async (): Promise<void> => {
    const body = { attempt: { pupil: pupil.id, task: task.id, number } };
    await context.client.change("POST /api/classes/{code}/tasks/project", { body });
    toast(t("tasks.projecting"));
  };
  return (
    <div class="stack">
      <div class="row wrap">
        <p class="grow notice">
          <bdi>{describeResult(context, task, attempt)}</bdi>
        </p>
        {program && <span class="chip">{t(`language.${notationOf(program)}`)}</span>}
        {program && (
          <button type="button" aria-busy={busy} onClick={() => run(project)}>
            {t("tasks.project")}
          </button>
        )}
      </div>
      {program && <HandedView key={number} {...{ task, program, seed }} />}
    </div>
  );
}

/** A pupil may ask for help before their first attempt. The language is then the one that they start in. */
function GuidanceFold({
  context,
  task,
  attempt,
}: CellProps & { attempt?: Attempt }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const puzzle = context.texts.puzzleOf(task.goal);
  if (!puzzle) return null;
  const offered = languagesOf(puzzle);
  const used = attempt?.program ? notationOf(attempt.program) : task.notation;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t("tasks.guidance")}</summary>
      {isOpen && (
        <LazyPart
          load={() => import("./Guidance.tsx")}
          client={context.client}
          id={puzzle.id}
          language={offered.find((one) => one === used) ?? at(offered, 0)}
        />
      )}
    </details>
  );
}

function Attempts(props: CellProps): JSX.Element | null {
  const { context, pupil, task, progress } = props;
  const { value, error } = useLoaded(
    () =>
      context.client.call("GET /api/classes/{code}/tasks/attempts", {
        query: { pupil: pupil.id, task: task.id },
      }),
    [progress.attempts, progress.latest === null],
  );
  const [chosen, choose] = useState<number | null>(null);
  if (error) return <p role="alert">{explain(error)}</p>;
  if (!value) return null;
  const shown = value.attempts.find(({ number }) => number === chosen) ?? value.attempts.at(-1);
  if (!shown)
    return (
      <>
        <p class="quiet">{t("tasks.noAttempts")}</p>
        <GuidanceFold {...props} />
      </>
    );
  return (
    <div class="attempts">
      <div class="attempt-list">
        <ol>
          {value.attempts.map(({ number, at, result }) => (
            <li key={number}>
              <button
                type="button"
                aria-pressed={number === shown.number}
                onClick={() => choose(number)}
              >
                <span class="grow">
                  {t("tasks.attempt", { number })}
                  <small>{formatMoment(at)}</small>
                </span>
                <Stars count={result?.stars ?? 0} of={task.outOf} />
              </button>
            </li>
          ))}
        </ol>
      </div>
      <div>
        <GuidanceFold {...props} attempt={shown} />
        <ShownAttempt {...props} attempt={shown} />
      </div>
    </div>
  );
}

function Answer({ context: { work }, ...cell }: CellProps): JSX.Element {
  const { progress } = cell;
  const ids = { pupil: cell.pupil.id, task: cell.task.id };
  const [run] = useTask();
  const needsHelp = progress.helpSince !== undefined || statusOf(progress) === "stuck";
  return (
    <div class="stack answer">
      {progress.comment && (
        <div class="row">
          <p class="grow">
            <b>{t("tasks.comment.sent")}</b> <bdi>{progress.comment}</bdi>
          </p>
          <button
            type="button"
            class="plain"
            onClick={() => run(() => work.review({ ...ids, comment: null }))}
          >
            {t("tasks.comment.remove")}
          </button>
        </div>
      )}
      <div class="row wrap bottom">
        <LineForm
          label={t("tasks.comment")}
          action={t("tasks.comment.send")}
          maxLength={LIMITS.commentLength}
          onSubmit={(comment) => work.review({ ...ids, comment })}
        />
        {needsHelp && (
          <button
            type="button"
            class="secondary"
            onClick={() => run(() => work.review({ ...ids, helped: true }))}
          >
            {t("tasks.helped")}
          </button>
        )}
        <MarkSelect work={work} {...cell} />
      </div>
    </div>
  );
}

export default function AttemptsDialog({ context, pupil, task, onClose }: Props): JSX.Element {
  const cell = { context, pupil, task, progress: progressIn(context.grid, pupil.id, task.id) };
  const title = `${knownName(pupil)} · ${context.texts.title(task.goal)}`;
  return (
    <Dialog title={title} class="attempts-dialog" onClose={onClose}>
      <Attempts {...cell} />
      <Answer {...cell} />
    </Dialog>
  );
}
