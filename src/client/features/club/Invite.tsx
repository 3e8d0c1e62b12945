import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClubReply } from "../../../engine/api/types.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { ShareLink } from "../../base/ui/ShareLink.tsx";

export function ClubLink({ club }: { club: ClubReply }): JSX.Element {
  return (
    <div class="stack">
      <p>{t("club.invite.about")}</p>
      <ShareLink
        path={`/club/${club.id}#invite=${club.invite}`}
        label={t("club.link")}
        text={t("club.invite.text", { title: club.title })}
        qr
      />
    </div>
  );
}

export function Invite({ club }: { club: ClubReply }): JSX.Element {
  // It stays open when the first person joins, because others may be about to scan the code.
  const [startsOpen] = useState(club.members.length < 2);
  return (
    <details class="card" open={startsOpen}>
      <summary>{t("club.invite")}</summary>
      <ClubLink club={club} />
    </details>
  );
}
