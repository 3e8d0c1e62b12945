import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { Icon } from "../../../sdk/board/ui/Icon.tsx";
import { setSound, soundOn, switchesShown } from "../sound.ts";

/** Sound plays only while this switch is on the page. */
export function SoundSwitch(): JSX.Element {
  useEffect(() => {
    switchesShown.value++;
    return () => void switchesShown.value--;
  }, []);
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
