import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { serverNow } from "../../base/api/request.ts";
import { isOffline } from "../../base/offline/ids.ts";

const HOUR = 3600;
const URGENT = 10;

/**
 * Returns the whole seconds until `deadline`, and renders the component again as they count down.
 * The deadlines of an offline `match` are on this device's clock.
 */
export function useSecondsLeft(deadline: number | null, match?: string): number {
  const [, setTime] = useState(0);
  const left =
    deadline === null
      ? Number.POSITIVE_INFINITY
      : Math.max(0, Math.ceil((deadline - (isOffline(match) ? Date.now() : serverNow())) / 1000));
  useEffect(() => {
    if (deadline === null || left === 0) return;
    const timer = setTimeout(() => setTime(Date.now()), left > HOUR ? 30_000 : 250);
    return () => clearTimeout(timer);
  });
  return left;
}

export function Countdown({ deadline, match }: { deadline: number; match?: string }): JSX.Element {
  const left = useSecondsLeft(deadline, match);
  const hours = Math.round(left / HOUR);
  const long =
    hours >= 48
      ? t("time.days", { count: Math.round(hours / 24) })
      : t("time.hours", { count: hours });
  return (
    <span
      class={left <= URGENT ? "chip clock urgent" : "chip clock"}
      role="timer"
      aria-label={t("time.left")}
    >
      {left >= HOUR ? long : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`}
    </span>
  );
}
