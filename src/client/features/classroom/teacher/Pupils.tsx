import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PupilInfo } from "../../../../engine/api/types.ts";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { Check } from "../../../../sdk/board/ui/fields.tsx";
import { useLoaded, useTask } from "../../../../sdk/board/ui/hooks.ts";
import { LazyPart } from "../../../../sdk/board/ui/LazyPart.tsx";
import { editor } from "../../../base/text/en/editor.ts";
import { useGameTitles } from "../Round.tsx";
import { SourceLines } from "../SourceLines.tsx";
import { fullName, latestError, pupilOf, type TeacherContext } from "./context.ts";
import { EditDialog } from "./EditDialog.tsx";
import { PupilTag } from "./PupilTag.tsx";
import { RemoveDialog } from "./RemoveDialog.tsx";

addText(editor);

interface Props {
  context: TeacherContext;
  pupil: PupilInfo;
  onClose(): void;
}

function ProgramDialog({ context, pupil, onClose }: Props): JSX.Element {
  const { value } = useLoaded(
    () => context.client.call("GET /api/classes/{code}/programs", { query: { pupil: pupil.id } }),
    [JSON.stringify(pupil.handed)],
  );
  const titleOf = useGameTitles();
  const error = latestError(context, pupil);
  return (
    <Dialog title={fullName(pupil)} class="program-dialog" onClose={onClose}>
      {error && <p class="notice">{error}</p>}
      {value?.programs.map(({ game, source, language = "script" }) => (
        <section key={game} class="stack">
          <h3>
            {titleOf(game)} · {t(`language.${language}`)}
          </h3>
          <SourceLines source={source} />
        </section>
      ))}
    </Dialog>
  );
}

export default function Pupils({ context }: { context: TeacherContext }): JSX.Element {
  const { client, reply, teacher } = context;
  const [open, setOpen] = useState<{
    dialog: "edit" | "program" | "list" | "remove";
    pupil: number;
  } | null>(null);
  const [run] = useTask();
  const chosen = pupilOf(context, open?.pupil ?? 0);
  const close = (): void => setOpen(null);
  const order = [...teacher.pupils].sort((a, b) =>
    (a.realName ?? a.name).localeCompare(b.realName ?? b.name),
  );
  return (
    <section class="card stack">
      <div class="row wrap">
        <button type="button" onClick={() => setOpen({ dialog: "list", pupil: 0 })}>
          {t("list.title")}
        </button>
        {order.length > 0 && (
          <a class="button" href={`/c/${reply.code}/teacher/slips`}>
            {t("teach.slips")}
          </a>
        )}
        {order.length > 1 && (
          <button type="button" onClick={() => setOpen({ dialog: "remove", pupil: 0 })}>
            {t("teach.removeMany")}
          </button>
        )}
      </div>
      <div>
        <Check
          label={t("teach.lock")}
          value={reply.locked}
          onChange={(locked) =>
            run(() => client.change("POST /api/classes/{code}/settings", { body: { locked } }))
          }
        />
        <Check
          label={t("teach.generatedNames")}
          value={reply.generatedNames}
          onChange={(generatedNames) =>
            run(() =>
              client.change("POST /api/classes/{code}/settings", { body: { generatedNames } }),
            )
          }
        />
      </div>
      <ul class="seats">
        {order.map((pupil) => (
          <li key={pupil.id} class="row wrap pupil">
            <PupilTag context={context} pupil={pupil} />
            <span class="grow">
              <bdi>{pupil.realName}</bdi>{" "}
              <small class="error-text">{latestError(context, pupil)}</small>
            </span>
            {Object.keys(pupil.handed).length > 0 && (
              <button type="button" onClick={() => setOpen({ dialog: "program", pupil: pupil.id })}>
                {t("teach.read")}
              </button>
            )}
            <button
              type="button"
              aria-label={t("teach.editPupil", { name: pupil.name })}
              onClick={() => setOpen({ dialog: "edit", pupil: pupil.id })}
            >
              {t("teach.edit")}
            </button>
          </li>
        ))}
      </ul>
      {open?.dialog === "list" && (
        <LazyPart
          load={() => import("./class-list/ListDialog.tsx")}
          client={client}
          onClose={close}
        />
      )}
      {open?.dialog === "remove" && (
        <RemoveDialog client={client} pupils={teacher.pupils} onClose={close} />
      )}
      {open?.dialog === "edit" && chosen && (
        <EditDialog client={client} pupil={chosen} onClose={close} />
      )}
      {open?.dialog === "program" && chosen && (
        <ProgramDialog context={context} pupil={chosen} onClose={close} />
      )}
    </section>
  );
}
