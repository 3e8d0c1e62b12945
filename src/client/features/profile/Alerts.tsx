import type { JSX } from "preact";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { useTask } from "../../../sdk/board/ui/hooks.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { ApiError } from "../../base/api/api-error.ts";
import { PersonalLink } from "./PersonalLink.tsx";
import { alertState, startAlerts, stopAlerts } from "./push.ts";

function reportBrowserError(error: unknown): void {
  if (error instanceof ApiError) throw error;
  toast(t("alerts.failed"));
}

/** Switches push alerts on or off, or explains what the user must do before they can be switched on. */
export function Alerts(): JSX.Element {
  const [run, busy] = useTask();
  const state = alertState();
  const toggle = (): void =>
    run(() => (state === "on" ? stopAlerts() : startAlerts()).catch(reportBrowserError));
  return (
    <>
      <p>{t(`alerts.${state}`)}</p>
      {(state === "on" || state === "off") && (
        <button
          type="button"
          class={state === "off" ? "secondary" : undefined}
          aria-busy={busy}
          onClick={toggle}
        >
          {t(state === "on" ? "alerts.stop" : "alerts.start")}
        </button>
      )}
      {(state === "install" || state === "elsewhere") && <PersonalLink />}
    </>
  );
}
