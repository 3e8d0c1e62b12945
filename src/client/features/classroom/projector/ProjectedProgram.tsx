import type { JSX } from "preact";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../../sdk/board/text/errors.ts";
import { useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import { ErrorPage } from "../../../base/ui/ErrorPage.tsx";
import type { ClassClient } from "../class-client.ts";
import { HandedView } from "../tasks/HandedView.tsx";
import { useTaskTexts } from "../tasks/texts.ts";

/** The projector shows a pupil's program. It is not sent the author's name or result. */
export default function ProjectedProgram({ client }: { client: ClassClient }): JSX.Element {
  const { value, error } = useLoaded(
    () => client.call("GET /api/classes/{code}/tasks/projected"),
    [client],
  );
  const { value: texts } = useTaskTexts(value ? [value.task] : []);
  if (error) return <ErrorPage message={explain(error)} retry />;
  if (!value || !texts) return <Loading />;
  return (
    <main class="projector with-program">
      <section class="card stack">
        <h1>
          {texts.title(value.task.goal)} <small>{t("task.projected")}</small>
        </h1>
        <HandedView {...value} large />
      </section>
    </main>
  );
}
