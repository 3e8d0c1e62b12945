import type { JSX } from "preact";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { ShareLink } from "../../../base/ui/ShareLink.tsx";
import type { Session } from "../session.ts";

/** Shows the seat's own link. It is collapsed, because anyone who reads the link can play the seat. */
export function SeatLink({ session }: { session: Session }): JSX.Element {
  return (
    <details>
      <summary>{t("menu.attach")}</summary>
      <p class="quiet">{t("menu.attach.about")}</p>
      <ShareLink
        path={`/m/${session.id}#seat=${session.keys.token}`}
        label={t("menu.attach.link")}
      />
    </details>
  );
}
