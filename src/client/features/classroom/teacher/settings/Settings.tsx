import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../../../engine/limits.ts";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { Confirm } from "../../../../../sdk/board/ui/Confirm.tsx";
import { Check } from "../../../../../sdk/board/ui/fields.tsx";
import { leaveDeleted } from "../../../../base/navigation.ts";
import { entriesReceived, writeEntry } from "../../../../base/storage/entries.ts";
import { LineForm } from "../../../../base/ui/LineForm.tsx";
import { StatusLink } from "../../../../base/ui/StatusLink.tsx";
import type { TeacherContext } from "../context.ts";
import { rememberedToken, storeToken } from "../token.ts";
import { Links } from "./Links.tsx";
import { Transfer } from "./Transfer.tsx";

export default function Settings({ context }: { context: TeacherContext }): JSX.Element {
  const { client, reply, teacher } = context;
  const [deleting, setDeleting] = useState(false);
  const { code } = reply;
  const erase = async (): Promise<void> => {
    await client.call("POST /api/classes/{code}/delete");
    leaveDeleted(`/c/${code}/`);
    writeEntry(`class:${code}`, null);
  };
  return (
    <div class="columns">
      <Links context={context} />
      <div class="stack">
        <section class="card stack">
          <LineForm
            label={t("teach.title")}
            action={t("teach.save")}
            initial={reply.title}
            maxLength={LIMITS.titleLength}
            onSubmit={(title) =>
              client.change("POST /api/classes/{code}/settings", { body: { title } })
            }
          />
          <Check
            label={t("teach.remember")}
            value={entriesReceived.value >= 0 && rememberedToken(code) !== undefined}
            onChange={(lasting) =>
              storeToken(code, { title: reply.title, token: client.token }, lasting)
            }
          />
        </section>
        <Transfer context={context} />
        <StatusLink />
        <section class="card stack">
          <p class="quiet">{t("teach.kept")}</p>
          {!teacher.isSecond && (
            <button type="button" onClick={() => setDeleting(true)}>
              {t("teach.delete")}
            </button>
          )}
        </section>
      </div>
      {deleting && (
        <Confirm
          question={{ label: t("teach.delete"), sure: t("teach.delete.sure"), act: erase }}
          onClose={() => setDeleting(false)}
        />
      )}
    </div>
  );
}
