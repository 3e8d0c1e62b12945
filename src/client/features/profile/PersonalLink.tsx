import type { JSX } from "preact";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import { entriesReceived, readEntry } from "../../base/storage/entries.ts";
import { profile } from "../../base/text/en/profile.ts";
import { ShareLink } from "../../base/ui/ShareLink.tsx";
import { isLocalOnly, profileTokens, sync } from "./sync.ts";

addText(profile);

export function PersonalLink({ qr }: { qr?: boolean }): JSX.Element {
  if (isLocalOnly()) return <p class="notice">{t("profile.localOnly")}</p>;
  return <ShareLink path={`/me#profile=${profileTokens()[0]}`} label={t("profile.link")} qr={qr} />;
}

export function RecoveryCode(): JSX.Element | null {
  useLoaded(async () => readEntry("recoveryCode") ?? sync(), [entriesReceived.value]);
  const code = readEntry<string>("recoveryCode");
  if (!code) return null;
  return (
    <p class="quiet">
      {t("profile.code")}: <b class="code">{`${code.slice(0, 4)} ${code.slice(4)}`}</b>
      <br />
      {t("profile.code.about")}
    </p>
  );
}
