import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../engine/limits.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { Confirm, type Question } from "../../../sdk/board/ui/Confirm.tsx";
import { Dialog } from "../../../sdk/board/ui/Dialog.tsx";
import { Select } from "../../../sdk/board/ui/fields.tsx";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { api } from "../../base/api/request.ts";
import { leaveDeleted } from "../../base/navigation.ts";
import { forgetMembership, membershipOf } from "../../base/storage/memberships.ts";
import { LineForm } from "../../base/ui/LineForm.tsx";
import type { ClubProps } from "./club-client.ts";
import { ClubLink } from "./Invite.tsx";

/** The owner can change the club and any member. Anyone else can change their own name, and leave. */
export function Settings({ club, token: memberToken, refresh }: ClubProps): JSX.Element {
  const { id } = club;
  const { ownerToken } = membershipOf(id) ?? {};
  const token = ownerToken ?? memberToken;
  const [question, setQuestion] = useState<Question | null>(null);
  const [showsLink, setShowsLink] = useState(false);
  const [chosen, choose] = useState(club.you);
  const { member = 0, name = "" } =
    club.members.find((one) => one.member === chosen) ??
    club.members.find((one) => one.member === club.you) ??
    {};
  const ofClub = { params: { id }, token };
  const ofMember = { params: { id, member }, token };
  const saved = async (): Promise<void> => {
    await refresh();
    toast(t("club.saved"));
  };
  const leavePage = (): void => {
    forgetMembership(id);
    leaveDeleted(`/club/${id}`);
  };
  const remove = (): Promise<unknown> =>
    api("POST /api/clubs/{id}/members/{member}/remove", ofMember);
  const asking = (label: string, sure: string, act: Question["act"]): JSX.Element => (
    <button type="button" onClick={() => setQuestion({ label, sure, act })}>
      {label}
    </button>
  );
  return (
    <details class="card">
      <summary>{t("club.settings")}</summary>
      <div class="stack">
        {ownerToken && (
          <>
            <LineForm
              label={t("club.title")}
              action={t("club.save")}
              initial={club.title}
              maxLength={LIMITS.titleLength}
              onSubmit={(title) =>
                api("POST /api/clubs/{id}/title", { ...ofClub, body: { title } }).then(saved)
              }
            />
            <Select
              label={t("club.member")}
              value={member}
              onChange={choose}
              items={club.members.map((one) => ({ value: one.member, label: one.name }))}
            />
          </>
        )}
        <LineForm
          key={member}
          label={t(member === club.you ? "name.label" : "club.member.name")}
          action={t("club.rename")}
          initial={name}
          maxLength={LIMITS.nameLength}
          onSubmit={(typed) =>
            api("POST /api/clubs/{id}/members/{member}", {
              ...ofMember,
              body: { name: typed },
            }).then(saved)
          }
        />
        {member !== club.you &&
          asking(t("club.remove", { name }), t("club.remove.sure"), () => remove().then(refresh))}
        {ownerToken ? (
          <>
            {asking(t("club.replace"), t("club.replace.sure"), () =>
              api("POST /api/clubs/{id}/invite", ofClub)
                .then(refresh)
                .then(() => setShowsLink(true)),
            )}
            {asking(t("club.delete"), t("club.delete.sure"), () =>
              api("POST /api/clubs/{id}/delete", ofClub).then(leavePage),
            )}
          </>
        ) : (
          asking(t("club.leave"), t("club.leave.sure"), () => remove().then(leavePage))
        )}
      </div>
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
      {showsLink && !question && (
        <Dialog title={t("club.replaced")} onClose={() => setShowsLink(false)}>
          <ClubLink club={club} />
        </Dialog>
      )}
    </details>
  );
}
