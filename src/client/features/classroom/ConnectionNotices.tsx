import type { JSX } from "preact";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { Loading } from "../../../sdk/board/ui/LazyPart.tsx";
import { ErrorPage } from "../../base/ui/ErrorPage.tsx";
import type { ClassClient } from "./class-client.ts";

/** Shows why the class cannot be loaded, or that it is loading. */
export function NotConnected({ client: { connection } }: { client: ClassClient }): JSX.Element {
  const failure = connection.failure.value;
  if (failure) return <ErrorPage message={explain(failure)} retry={failure.status >= 500} />;
  return connection.status.value === "offline" ? (
    <ErrorPage message={t("link.offline")} />
  ) : (
    <Loading />
  );
}

export function OfflineNotice({ client }: { client: ClassClient }): JSX.Element | null {
  return client.connection.status.value === "offline" ? (
    <p class="notice" role="status">
      {t("link.offline")}
    </p>
  ) : null;
}
