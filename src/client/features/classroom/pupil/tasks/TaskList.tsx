// Lists a pupil's tasks, with the latest first.
import type { JSX } from "preact";
import type { Task } from "../../../../../engine/api/types.ts";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../../../sdk/board/text/errors.ts";
import { Icon } from "../../../../../sdk/board/ui/Icon.tsx";
import { Loading } from "../../../../../sdk/board/ui/LazyPart.tsx";
import { coverOf } from "../../../../base/games/listings.ts";
import { Stars } from "../../../match/campaign/Stars.tsx";
import { type Batch, batchesOf } from "../../tasks/batches.ts";
import type { TaskTexts } from "../../tasks/texts.ts";
import type { PupilSession } from "../pupil-session.ts";
import { entryPath, type Me, type TaskProps, useTasks } from "./context.ts";
import { DueChip } from "./TaskNotes.tsx";
import "./pupil-tasks.css";

function TaskRow({
  session,
  task,
  texts,
  mark,
}: TaskProps & { mark: JSX.Element | number }): JSX.Element {
  const { stars, attempts, comment, helpSince } = session.work.progressOn(task.id);
  const state = stars > 0 ? "solved" : attempts > 0 ? "begun" : "";
  return (
    <li>
      <a class={`row task-row ${state}`} href={entryPath(session, task)}>
        <span class="task-number">{mark}</span>
        <span class="grow">
          <bdi>{texts.title(task.goal)}</bdi>
          {helpSince !== undefined && <small>{t("task.help.waiting")}</small>}
          {comment && (
            <small class="row">
              <Icon name="chat" />
              <bdi>{comment}</bdi>
            </small>
          )}
        </span>
        <Stars count={stars} of={task.outOf} />
      </a>
    </li>
  );
}

interface BatchProps {
  session: PupilSession;
  batch: Batch;
  texts: TaskTexts;
  isLatest: boolean;
}

/** An earlier batch is folded once all of it is solved. */
function BatchCard({ session, batch: { tasks, due }, texts, isLatest }: BatchProps): JSX.Element {
  const solved = tasks.filter(({ id }) => session.work.progressOn(id).stars > 0).length;
  const isDone = solved === tasks.length;
  const markOf = ({ goal }: Task, index: number): JSX.Element | number =>
    goal.kind === "puzzle" ? index + 1 : <img src={coverOf(texts.gameOf(goal)).mascot} alt="" />;
  return (
    <details class="card batch" open={isLatest || !isDone}>
      <summary>
        <span class="row wrap grow">
          <h2>{texts.batchTitle(tasks)}</h2>
          {due !== null && !isDone && <DueChip due={due} />}
        </span>
        <span class={isDone ? "chip success-text" : "chip"}>
          {t("task.solvedOf", { solved, count: tasks.length })}
        </span>
      </summary>
      <ol>
        {tasks.map((task, index) => (
          <TaskRow key={task.id} {...{ session, task, texts }} mark={markOf(task, index)} />
        ))}
      </ol>
    </details>
  );
}

export default function TaskList({ session, me }: { session: PupilSession; me: Me }): JSX.Element {
  const { value: texts, error } = useTasks(session, me);
  if (error)
    return (
      <p class="notice" role="alert">
        {explain(error)}
      </p>
    );
  if (!texts) return <Loading />;
  const batches = batchesOf(me.tasks).reverse();
  // Homework waits while the lesson has a task that is not solved.
  const open = batches
    .flatMap(({ tasks }) => tasks)
    .filter(({ id }) => session.work.progressOn(id).stars === 0);
  const isPlaying =
    me.match !== null && session.client.connection.reply.value?.round?.status !== "over";
  const next = open.find(({ due }) => due === null) ?? open[0];
  return (
    <>
      {next && !isPlaying && (
        <a class="button primary big" href={entryPath(session, next)}>
          <bdi>{t("task.next", { title: texts.title(next.goal) })}</bdi>
        </a>
      )}
      {batches.map((batch, index) => (
        <BatchCard key={batch.number} {...{ session, batch, texts }} isLatest={index === 0} />
      ))}
      <p class="quiet centred">{t("task.privacy")}</p>
    </>
  );
}
