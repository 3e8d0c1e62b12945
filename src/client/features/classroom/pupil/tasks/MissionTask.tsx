import type { JSX } from "preact";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../../../sdk/board/text/errors.ts";
import { useLoaded } from "../../../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../../../sdk/board/ui/LazyPart.tsx";
import { ErrorPage } from "../../../../base/ui/ErrorPage.tsx";
import { ClassMatch } from "../../ClassMatch.tsx";
import { playPath, type TaskProps, taskPath } from "./context.ts";
import { TaskFrame } from "./TaskFrame.tsx";

export function MissionTask(props: TaskProps): JSX.Element {
  const { session, task } = props;
  const { attempts, latest } = session.work.progressOn(task.id);
  const underWay = session.work.own.value?.mission ?? null;
  const fresh = attempts > 0 ? "campaign.again" : "campaign.begin";
  return (
    <TaskFrame {...props}>
      {latest && underWay !== task.id && (
        <p class="notice" role="status">
          {latest.stars > 0
            ? t("task.mission.won", { count: latest.stars })
            : t("task.mission.lost")}
        </p>
      )}
      {underWay !== null && underWay !== task.id && <p class="quiet">{t("task.mission.other")}</p>}
      <a class="button primary big" href={playPath(session, task)}>
        {t(underWay === task.id ? "class.toMatch" : fresh)}
      </a>
    </TaskFrame>
  );
}

/** Starts the task's match on the server, or goes on with it. */
export function MissionMatch({ session, task }: TaskProps): JSX.Element {
  const { value: match, error } = useLoaded(
    () =>
      session.client.call("POST /api/classes/{code}/tasks/mission", { body: { task: task.id } }),
    [task.id],
  );
  if (error) return <ErrorPage message={explain(error)} retry />;
  return match ? <ClassMatch match={match} classPath={taskPath(session, task)} /> : <Loading />;
}
