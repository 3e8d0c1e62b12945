import type { JSX } from "preact";
import type { Session } from "../match/session.ts";
import { t } from "../text/index.ts";
import { ShareLink } from "../ui/ShareLink.tsx";

/** Folded away, since whoever reads the link can play the seat. */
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
