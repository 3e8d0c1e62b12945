import type { JSX } from "preact";
import type { MatchReply } from "../../../engine/api/types.ts";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { clockMessages } from "../../base/text/en/clock.ts";
import { noticesOf } from "./play/setting-notices.ts";

addText(clockMessages);

export function describeLength(seconds: number): string {
  const units = [
    ["days", 86_400],
    ["hours", 3600],
    ["minutes", 60],
  ] as const;
  const [unit, size] = units.find(([, length]) => seconds % length === 0) ?? ["seconds", 1];
  return t(`time.${unit}`, { count: seconds / size });
}

export function Notices({ match }: { match: MatchReply }): JSX.Element {
  const { clock } = match.settings;
  const reopened = match.seats.flatMap(({ reissued, name }) => (reissued > 0 ? (name ?? []) : []));
  return (
    <>
      {noticesOf(match).map((notice) => (
        <p key={notice} class="notice">
          {notice}
        </p>
      ))}
      {clock && (
        <p class="quiet">
          {t("notice.clock", {
            length: describeLength(clock.seconds),
            outcome: t(`clock.expiry.${clock.onExpiry}`),
          })}
        </p>
      )}
      {reopened.length > 0 && (
        <p class="quiet">{t("notice.reissued", { name: reopened.join(", ") })}</p>
      )}
      {match.settings.standIn && <p class="quiet">{t("notice.standIn")}</p>}
    </>
  );
}
