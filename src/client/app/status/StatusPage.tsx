import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Reply } from "../../../engine/api/index.ts";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { Loading } from "../../../sdk/board/ui/LazyPart.tsx";
import { Page } from "../../../sdk/board/ui/Page.tsx";
import { ApiError } from "../../base/api/api-error.ts";
import { hostKeyHeader } from "../../base/api/host-key.ts";
import { api } from "../../base/api/request.ts";
import { writeEntry } from "../../base/storage/entries.ts";
import { status } from "../../base/text/en/status.ts";
import { useRefresh } from "../../base/ui/use-refresh.ts";
import { Faults } from "./Faults.tsx";
import { KeyForm, NoKey } from "./HostKey.tsx";
import { Quotas, Verdict } from "./Quotas.tsx";
import "./status.css";

addText(status);

const REFRESH_EVERY = 60_000;

type Status = Reply<"GET /api/status">;

function codeOf(error: unknown): string | null {
  return error instanceof ApiError ? error.body.code : null;
}

function Report({ reply }: { reply: Status }): JSX.Element {
  return (
    <>
      {reply.quotasApply ? (
        <>
          <Verdict used={reply.used} />
          <Quotas used={reply.used} resetsAt={reply.resetsAt} />
        </>
      ) : (
        <section class="card stack">
          <h2>{t("siteStatus.local")}</h2>
          <p>{t("siteStatus.local.about")}</p>
        </section>
      )}
      <Faults faults={reply.faults} />
    </>
  );
}

function Failure({ error }: { error: unknown }): JSX.Element {
  const isUsedUp = codeOf(error) === "quota_exceeded";
  return (
    <section class="card stack" role="alert">
      {isUsedUp && <h2>{t("siteStatus.verdict.none")}</h2>}
      <p>{explain(error)}</p>
      {isUsedUp && <p class="quiet">{t("siteStatus.unreadable")}</p>}
    </section>
  );
}

export default function StatusPage(): JSX.Element {
  const [{ reply, error }, setLoaded] = useState<{ reply?: Status; error?: unknown }>({});
  const load = async (key?: string): Promise<void> =>
    setLoaded({ reply: await api("GET /api/status", { headers: hostKeyHeader(key) }) });
  useRefresh(() => load().catch((error: unknown) => setLoaded({ error })), [], REFRESH_EVERY);

  /** Returns whether the key is right. A wrong one is not stored. */
  const tryKey = async (key: string): Promise<boolean> => {
    try {
      await load(key);
    } catch (refusal) {
      if (codeOf(refusal) === "host_key_required") return false;
      throw refusal;
    }
    writeEntry("hostKey", key);
    return true;
  };

  const content = (): JSX.Element => {
    if (reply) return <Report reply={reply} />;
    if (codeOf(error) === "host_key_required") return <KeyForm tryKey={tryKey} />;
    if (codeOf(error) === "no_host_key") return <NoKey />;
    return error ? <Failure error={error} /> : <Loading />;
  };
  return (
    <Page title={t("siteStatus.title")} class="site-status">
      {content()}
    </Page>
  );
}
