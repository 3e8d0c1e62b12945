import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../../engine/limits.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Confirm } from "../../../../sdk/board/ui/Confirm.tsx";
import { Check } from "../../../../sdk/board/ui/fields.tsx";
import { leaveDeleted } from "../../../base/navigation.ts";
import { entriesReceived, writeEntry } from "../../../base/storage/entries.ts";
import { LineForm } from "../../../base/ui/LineForm.tsx";
import { ShareLink } from "../../../base/ui/ShareLink.tsx";
import type { TeacherContext } from "./context.ts";
import { rememberedToken, storeToken } from "./token.ts";

export function Settings({
  context: { client, reply, teacher },
}: {
  context: TeacherContext;
}): JSX.Element {
  const [deleting, setDeleting] = useState(false);
  const { code } = reply;
  const erase = async (): Promise<void> => {
    await client.call("POST /api/classes/{code}/delete");
    leaveDeleted(`/c/${code}/`);
    writeEntry(`class:${code}`, null);
  };
  const links = [
    [t("teach.myLink"), t("teach.myLink.about"), `/c/${code}/teacher#key=${client.token}`],
    [
      t("teach.screenLink"),
      t("teach.screenLink.about"),
      `/c/${code}/screen#key=${teacher.screenToken}`,
    ],
    [t("teach.checkLink"), "", "/check"],
  ] as const;
  return (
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
      {links.map(([label, about, path]) => (
        <div key={label}>
          <h3>{label}</h3>
          <p class="quiet">{about}</p>
          <ShareLink path={path} label={label} />
        </div>
      ))}
      <Check
        label={t("teach.remember")}
        value={entriesReceived.value >= 0 && rememberedToken(code) !== undefined}
        onChange={(lasting) =>
          storeToken(code, { title: reply.title, token: client.token }, lasting)
        }
      />
      <p class="quiet">{t("teach.kept")}</p>
      <button type="button" onClick={() => setDeleting(true)}>
        {t("teach.delete")}
      </button>
      {deleting && (
        <Confirm
          question={{ label: t("teach.delete"), sure: t("teach.delete.sure"), act: erase }}
          onClose={() => setDeleting(false)}
        />
      )}
    </section>
  );
}
