import type { JSX } from "preact";
import type { Clock } from "../../../engine/api/types.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { Select } from "../../../sdk/board/ui/fields.tsx";
import { describeLength } from "../match/Notices.tsx";

const MINUTE = 60;
const DAY = 86_400;
const LENGTHS = [
  30,
  MINUTE,
  2 * MINUTE,
  5 * MINUTE,
  15 * MINUTE,
  60 * MINUTE,
  DAY / 2,
  DAY,
  3 * DAY,
  7 * DAY,
];
const OUTCOMES: Clock["onExpiry"][] = ["ask", "skip", "bot", "lose"];

/** In a match that lasts days, an absent friend should neither stall the match nor lose it. */
export const CLOCK_OVER_DAYS: Clock = { seconds: 3 * DAY, onExpiry: "ask" };

export function ClockFields({
  value,
  onChange,
}: {
  value: Clock | null;
  onChange(clock: Clock | null): void;
}): JSX.Element {
  const lengths = LENGTHS.map((seconds) => ({ value: seconds, label: describeLength(seconds) }));
  return (
    <>
      <Select
        label={t("setup.clock")}
        value={value?.seconds ?? 0}
        items={[{ value: 0, label: t("setup.clock.none") }, ...lengths]}
        onChange={(seconds) =>
          onChange(seconds ? { seconds, onExpiry: value?.onExpiry ?? "ask" } : null)
        }
      />
      {value && (
        <Select
          label={t("setup.onExpiry")}
          value={value.onExpiry}
          items={OUTCOMES.map((outcome) => ({
            value: outcome,
            label: t(`clock.expiry.${outcome}`),
          }))}
          onChange={(onExpiry) => onChange({ ...value, onExpiry })}
        />
      )}
    </>
  );
}
