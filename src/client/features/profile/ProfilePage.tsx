import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LIMITS } from "../../../engine/limits.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { Confirm, type Question } from "../../../sdk/board/ui/Confirm.tsx";
import { Dialog } from "../../../sdk/board/ui/Dialog.tsx";
import { useTask } from "../../../sdk/board/ui/hooks.ts";
import { Page } from "../../../sdk/board/ui/Page.tsx";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { navigate, takeFragment } from "../../base/navigation.ts";
import {
  entriesReceived,
  isGuest,
  readEntry,
  savedName,
  writeEntry,
} from "../../base/storage/entries.ts";
import { Greeting } from "../../base/ui/Greeting.tsx";
import { LineForm } from "../../base/ui/LineForm.tsx";
import { StatusLink } from "../../base/ui/StatusLink.tsx";
import { Alerts } from "./Alerts.tsx";
import { GameRecords, type RecordProps } from "./GameRecords.tsx";
import { PersonalLink, RecoveryCode } from "./PersonalLink.tsx";
import ProfileSwitcher from "./ProfileSwitcher.tsx";
import {
  becomeGuest,
  guestEntries,
  keepGuestEntries,
  leaveProfile,
  openLinkedProfile,
} from "./profiles.ts";
import { isLocalOnly, profileTokens, sync } from "./sync.ts";

async function openLink(token: string): Promise<void> {
  await openLinkedProfile(token);
  toast(t("profile.welcome", { name: savedName() || t("name.default") }));
  navigate("/", "replaceState");
}

async function rename(name: string): Promise<void> {
  writeEntry("name", name);
  await sync();
  entriesReceived.value++;
  toast(t("profile.saved"));
}

export default function ProfilePage({ countMatches }: RecordProps): JSX.Element {
  const [question, setQuestion] = useState<Question | null>(null);
  const [endingGuest, setEndingGuest] = useState(false);
  const [run] = useTask();
  const [token] = profileTokens();
  const shownFor = `${entriesReceived.value > 0} ${token} ${savedName()}`;

  useEffect(() => {
    const readLink = (): void => {
      const linked = takeFragment().get("profile");
      if (linked) run(() => openLink(linked));
    };
    readLink();
    addEventListener("hashchange", readLink);
    return () => removeEventListener("hashchange", readLink);
  }, []);

  const toggleGuest = (): void => {
    if (!isGuest()) run(becomeGuest);
    else if (guestEntries().length > 0) setEndingGuest(true);
    else run(() => leaveProfile(false));
  };
  const endGuest = (act: () => Promise<void>): void =>
    run(() => act().then(() => setEndingGuest(false)));
  const leaveButton = (key: "profile.leave" | "profile.erase", erase: boolean): JSX.Element => (
    <button
      type="button"
      onClick={() =>
        setQuestion({ label: t(key), sure: t(`${key}.sure`), act: () => leaveProfile(erase) })
      }
    >
      {t(key)}
    </button>
  );
  return (
    <Page title={t("profile.title")}>
      <Greeting seat={0} mood="waving" lit>
        <p class="quiet">{t("profile.about")}</p>
        <LineForm
          key={shownFor}
          label={t("name.label")}
          action={t("profile.save")}
          initial={savedName()}
          maxLength={LIMITS.nameLength}
          onSubmit={rename}
        />
        <RecoveryCode />
      </Greeting>
      <GameRecords countMatches={countMatches} />
      {token && (
        <section class="card stack">
          <h2>{t("alerts.title")}</h2>
          <Alerts />
        </section>
      )}
      <section class="card stack">
        <h2>{t("profile.transfer")}</h2>
        {token && (
          <details>
            <summary>{t("profile.link")}</summary>
            <div class="stack">
              <p class="quiet">{t("profile.transfer.about")}</p>
              <PersonalLink qr />
            </div>
          </details>
        )}
        <LineForm
          label={t("profile.paste")}
          action={t("profile.open")}
          onSubmit={(link) => openLink(link.split("profile=").at(-1) ?? "")}
        />
      </section>
      <ProfileSwitcher />
      <section class="card stack">
        <h2>{t("profile.shared")}</h2>
        <p class="quiet">{t("profile.guest.about")}</p>
        <button type="button" onClick={toggleGuest}>
          {t(isGuest() ? "profile.guest.end" : "profile.guest")}
        </button>
        {token && !isGuest() && !isLocalOnly() && leaveButton("profile.leave", false)}
        {token && leaveButton("profile.erase", true)}
      </section>
      {readEntry("hostKey") !== null && <StatusLink />}
      {endingGuest && (
        <Dialog title={t("profile.guest.end")} onClose={() => setEndingGuest(false)}>
          <p>{t("profile.guest.ask")}</p>
          <button type="button" class="primary" onClick={() => endGuest(keepGuestEntries)}>
            {t("profile.guest.keep")}
          </button>
          <button type="button" onClick={() => endGuest(() => leaveProfile(false))}>
            {t("profile.guest.drop")}
          </button>
        </Dialog>
      )}
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </Page>
  );
}
