import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { Page } from "../../../sdk/board/ui/Page.tsx";
import { Greeting } from "./Greeting.tsx";

interface Props {
  message: string;
  retry?: boolean;
  children?: ComponentChildren;
}

export function ErrorPage({ message, retry, children }: Props): JSX.Element {
  return (
    <Page title="Matchstick">
      <Greeting seat={1} mood="sad">
        <p role="alert">{message}</p>
        {retry && (
          <button type="button" class="primary" onClick={() => location.reload()}>
            {t("site.reload")}
          </button>
        )}
        {children}
      </Greeting>
    </Page>
  );
}
