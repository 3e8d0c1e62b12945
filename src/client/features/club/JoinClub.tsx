import cover from "cover:../../base/covers/club.ts";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { useLoaded, useTask } from "../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../sdk/board/ui/LazyPart.tsx";
import { Page } from "../../../sdk/board/ui/Page.tsx";
import { ApiError } from "../../base/api/api-error.ts";
import { api } from "../../base/api/request.ts";
import { savedName } from "../../base/storage/entries.ts";
import { membershipOf } from "../../base/storage/memberships.ts";
import { ErrorPage } from "../../base/ui/ErrorPage.tsx";
import { NameField } from "../../base/ui/NameField.tsx";
import { joinClub } from "./club-client.ts";

/** An owner who is not a member needs no link, because the club tells them its invite. */
async function loadInvitation(
  id: string,
): Promise<{ invite: string; title: string; names: string[] }> {
  const params = { id };
  const token = membershipOf(id)?.ownerToken;
  const invite = token
    ? (await api("GET /api/clubs/{id}", { params, token })).invite
    : new URLSearchParams(location.hash.slice(1)).get("invite");
  if (invite === null) throw new ApiError(401, { code: "not_in_club", message: t("club.noLink") });
  return { invite, ...(await api("POST /api/clubs/{id}/preview", { params, body: { invite } })) };
}

export function JoinClub({ id, onJoined }: { id: string; onJoined(): void }): JSX.Element {
  const { value: invitation, error } = useLoaded(() => loadInvitation(id), [id]);
  const [name, setName] = useState(savedName);
  const [run, busy] = useTask();
  if (error)
    return (
      <ErrorPage message={explain(error)} retry={error instanceof ApiError && error.isTransient} />
    );
  if (!invitation) return <Loading />;
  const submit = (event: Event): void => {
    event.preventDefault();
    run(() => joinClub(id, { ...invitation, name: name.trim() }).then(onJoined));
  };
  return (
    <Page title={invitation.title} cover={cover} caption={t("club.invited")}>
      <form class="card stack" onSubmit={submit}>
        <NameField value={name} onChange={setName} />
        <button type="submit" class="primary big" aria-busy={busy}>
          {t("club.join")}
        </button>
        <p class="quiet">{t("club.join.elsewhere")}</p>
      </form>
      {invitation.names.length > 0 && (
        <section class="card stack">
          <h2>{t("club.members")}</h2>
          <p class="row wrap">
            {invitation.names.map((member) => (
              <bdi key={member} class="chip">
                {member}
              </bdi>
            ))}
          </p>
        </section>
      )}
    </Page>
  );
}
