import type { JSX } from "preact";
import type { MatchReply } from "../../engine/protocol.ts";
import { t } from "../text/index.ts";

/** What every seat must know about how the match was made. */
export function noticesOf({ settings }: MatchReply): string[] {
  return [
    settings.seedChosen && t("notice.seedChosen"),
    settings.liveView !== "off" && t(`notice.liveView.${settings.liveView}`),
  ].filter((notice) => notice !== false);
}

export function Notices({ match }: { match: MatchReply }): JSX.Element {
  return (
    <>
      {noticesOf(match).map((notice) => (
        <p key={notice} class="notice">
          {notice}
        </p>
      ))}
      {match.settings.standIn && <p class="quiet">{t("notice.standIn")}</p>}
    </>
  );
}
