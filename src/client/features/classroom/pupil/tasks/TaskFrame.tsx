import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { Page } from "../../../../../sdk/board/ui/Page.tsx";
import { coverOf } from "../../../../base/games/listings.ts";
import { Stars } from "../../../match/campaign/Stars.tsx";
import { OfflineNotice } from "../../ConnectionNotices.tsx";
import { homePath, type TaskProps } from "./context.ts";
import { HelpButton, TaskNotes } from "./TaskNotes.tsx";

/** This is the page around a mission or a duel. */
export function TaskFrame({
  children,
  ...props
}: TaskProps & { children: ComponentChildren }): JSX.Element {
  const { session, task, texts } = props;
  return (
    <Page
      title={t(`task.kind.${task.goal.kind}`)}
      cover={coverOf(texts.gameOf(task.goal))}
      back={{ href: homePath(session), label: t("site.toClass") }}
    >
      <OfflineNotice client={session.client} />
      <section class="card stack">
        <div class="row">
          <h2 class="grow">{texts.title(task.goal)}</h2>
          <Stars count={session.work.progressOn(task.id).stars} of={task.outOf} />
        </div>
        {children}
        <HelpButton {...props} />
        <TaskNotes {...props} />
      </section>
    </Page>
  );
}
