import type { ComponentChildren, JSX } from "preact";
import { t } from "../text/index.ts";
import { Page } from "../ui/Page.tsx";

interface Props {
  message: string;
  retry?: boolean;
  children?: ComponentChildren;
}

export function Trouble({ message, retry, children }: Props): JSX.Element {
  return (
    <Page title="Matchstick">
      <section class="card stack">
        <p role="alert">{message}</p>
        {retry && (
          <button type="button" class="primary" onClick={() => location.reload()}>
            {t("site.reload")}
          </button>
        )}
        {children}
      </section>
    </Page>
  );
}
