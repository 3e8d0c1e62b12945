import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PupilInfo } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Confirm } from "../../../../sdk/board/ui/Confirm.tsx";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { Check } from "../../../../sdk/board/ui/fields.tsx";
import type { ClassClient } from "../class-client.ts";
import { fullName } from "./context.ts";

interface Props {
  client: ClassClient;
  pupils: PupilInfo[];
  onClose(): void;
}

/** Removes many pupils at once, for example after someone has filled the class with made-up names. */
export function RemoveDialog({ client, pupils, onClose }: Props): JSX.Element {
  const [ticked, setTicked] = useState<number[]>([]);
  const [confirming, setConfirming] = useState(false);
  const chosen = pupils.filter(({ id }) => ticked.includes(id)).map(({ id }) => id);
  const label = t("teach.removeMany.count", { count: chosen.length });
  const act = (): Promise<void> =>
    client.change("POST /api/classes/{code}/remove", { body: { pupils: chosen } }).then(onClose);
  if (confirming)
    return (
      <Confirm
        question={{ label, sure: t("teach.removeMany.sure"), act }}
        onClose={() => setConfirming(false)}
      />
    );
  const tick = (wanted: (pupil: PupilInfo) => boolean) => (): void =>
    setTicked(pupils.filter(wanted).map(({ id }) => id));
  return (
    <Dialog title={t("teach.removeMany")} onClose={onClose}>
      <div class="tiles">
        <button type="button" onClick={tick(({ realName }) => realName === null)}>
          {t("teach.removeMany.unlisted")}
        </button>
        <button type="button" onClick={tick(() => false)}>
          {t("teach.removeMany.none")}
        </button>
      </div>
      <div>
        {pupils.map((pupil) => (
          <Check
            key={pupil.id}
            label={fullName(pupil)}
            value={ticked.includes(pupil.id)}
            onChange={(on) =>
              setTicked(on ? [...ticked, pupil.id] : ticked.filter((id) => id !== pupil.id))
            }
          />
        ))}
      </div>
      <button
        type="button"
        class="primary sticky"
        disabled={chosen.length === 0}
        onClick={() => setConfirming(true)}
      >
        {label}
      </button>
    </Dialog>
  );
}
