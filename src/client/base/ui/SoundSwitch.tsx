import type { JSX } from "preact";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { Icon } from "../../../sdk/board/ui/Icon.tsx";
import { setSound, soundOn } from "../sound.ts";

export function SoundSwitch(): JSX.Element {
  const on = soundOn.value;
  const label = t("match.sound");
  return (
    <button
      type="button"
      class="icon"
      role="switch"
      aria-checked={on}
      aria-label={label}
      title={label}
      onClick={() => setSound(!on)}
    >
      <Icon name={on ? "sound" : "muted"} />
    </button>
  );
}
