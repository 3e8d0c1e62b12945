import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PupilInfo } from "../../../../engine/api/types.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Confirm, type Question } from "../../../../sdk/board/ui/Confirm.tsx";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import { NameField } from "../../../base/ui/NameField.tsx";
import type { ClassClient } from "../class-client.ts";
import { formatCode } from "../join-address.ts";

interface Props {
  client: ClassClient;
  pupil: PupilInfo;
  onClose(): void;
}

export function EditDialog({ client, pupil, onClose }: Props): JSX.Element {
  const [question, setQuestion] = useState<Question | null>(null);
  const [name, setName] = useState(pupil.name);
  const [realName, setRealName] = useState(pupil.realName ?? "");
  const [run, busy] = useTask();
  const save = (event: Event): void => {
    event.preventDefault();
    run(() =>
      client
        .change("POST /api/classes/{code}/rename", {
          body: { pupil: pupil.id, name, realName: realName.trim() || null },
        })
        .then(onClose),
    );
  };
  const confirmButton = (action: "reslip" | "remove"): JSX.Element => {
    const label = t(`teach.${action}`);
    const act = (): Promise<unknown> =>
      client.change(`POST /api/classes/{code}/${action}`, { body: { pupil: pupil.id } });
    const sure = t(`teach.${action}.sure`, { name: pupil.name });
    return (
      <button type="button" onClick={() => setQuestion({ label, sure, act })}>
        {label}
      </button>
    );
  };
  if (question) return <Confirm question={question} onClose={() => setQuestion(null)} />;
  const unsaved = name !== pupil.name || realName !== (pupil.realName ?? "");
  return (
    <Dialog title={t("teach.editPupil", { name: pupil.name })} unsaved={unsaved} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <NameField label={t("class.nickname")} value={name} onChange={setName} />
        <label class="field">
          {t("teach.realName")}
          <input
            autocomplete="off"
            maxLength={LIMITS.realNameLength}
            value={realName}
            onInput={({ currentTarget }) => setRealName(currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary" aria-busy={busy}>
          {t("teach.save")}
        </button>
      </form>
      <p>
        {t("class.slip")}: <b class="code">{formatCode(pupil.slip)}</b>
      </p>
      {confirmButton("reslip")}
      {confirmButton("remove")}
    </Dialog>
  );
}
