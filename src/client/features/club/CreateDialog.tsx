import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../engine/limits.ts";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../sdk/board/ui/Dialog.tsx";
import { useTask } from "../../../sdk/board/ui/hooks.ts";
import { randomKey } from "../../base/api/random-key.ts";
import { navigate } from "../../base/navigation.ts";
import { savedName } from "../../base/storage/entries.ts";
import { club } from "../../base/text/en/club.ts";
import { NameField } from "../../base/ui/NameField.tsx";
import { createClub, joinClub } from "./club-client.ts";

addText(club);

export default function CreateDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [key] = useState(randomKey);
  const [title, setTitle] = useState("");
  const [name, setName] = useState(savedName);
  const [run, busy] = useTask();
  const submit = (event: Event): void => {
    event.preventDefault();
    run(async () => {
      const [id, invite] = await createClub(title.trim(), key);
      await joinClub(id, { invite, title: title.trim(), name: name.trim() });
      navigate(`/club/${id}`);
    });
  };
  return (
    <Dialog title={t("club.create")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          {t("club.title")}
          <input
            required
            pattern=".*\S.*"
            autocomplete="off"
            maxLength={LIMITS.titleLength}
            value={title}
            onInput={({ currentTarget }) => setTitle(currentTarget.value)}
          />
        </label>
        <NameField value={name} onChange={setName} />
        <button type="submit" class="primary big" aria-busy={busy}>
          {t("club.create.go")}
        </button>
      </form>
    </Dialog>
  );
}
