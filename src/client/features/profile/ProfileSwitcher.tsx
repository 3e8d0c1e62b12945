import type { JSX } from "preact";
import { LIMITS } from "../../../engine/limits.ts";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { useLoaded, useTask } from "../../../sdk/board/ui/hooks.ts";
import { MatchFigure } from "../../../sdk/board/ui/MatchFigure.tsx";
import type { Fields } from "../../../sdk/game/json.ts";
import { entriesReceived } from "../../base/storage/entries.ts";
import { profile } from "../../base/text/en/profile.ts";
import { LineForm } from "../../base/ui/LineForm.tsx";
import { addProfile, deviceProfiles, switchProfile } from "./profiles.ts";
import "./profile.css";

addText(profile);

/** Lists the profiles on this device, and switches between them. `describe` adds a line under each name. */
export default function ProfileSwitcher({
  describe,
}: {
  describe?(entries: Fields): string;
}): JSX.Element {
  const { value: people = [], error } = useLoaded(deviceProfiles, [entriesReceived.value]);
  const [run] = useTask();
  return (
    <section class="card stack">
      <h2>{t("profile.people")}</h2>
      {error !== undefined && <p class="quiet">{explain(error)}</p>}
      {people.map(({ token, entries }, index) => {
        const name = String(entries.name ?? t("name.default"));
        const notes = [index === 0 && t("profile.current"), describe?.(entries)].filter(Boolean);
        return (
          <button
            key={token}
            type="button"
            class="person"
            aria-pressed={index === 0}
            onClick={() => run(() => switchProfile(token))}
          >
            <MatchFigure seat={index} lit={index === 0} />
            <bdi>{name}</bdi>
            <small>{notes.join(" · ")}</small>
          </button>
        );
      })}
      {people.length < LIMITS.profilesPerDevice && (
        <LineForm
          label={t("profile.new")}
          action={t("profile.add")}
          maxLength={LIMITS.nameLength}
          onSubmit={addProfile}
        />
      )}
    </section>
  );
}
