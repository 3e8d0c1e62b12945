import type { MatchReply } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";

/** Returns the notices about the match's settings that every player must see. */
export function noticesOf({ settings }: MatchReply): string[] {
  return [
    settings.seedChosen && t("notice.seedChosen"),
    settings.liveView !== "off" && t(`notice.liveView.${settings.liveView}`),
  ].filter((notice) => notice !== false);
}
