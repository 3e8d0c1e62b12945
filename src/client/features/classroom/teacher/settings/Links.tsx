// The links that open the class, and the ways to take them back.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { Confirm, type Question } from "../../../../../sdk/board/ui/Confirm.tsx";
import { useTask } from "../../../../../sdk/board/ui/hooks.ts";
import { ShareLink } from "../../../../base/ui/ShareLink.tsx";
import type { TeacherContext } from "../context.ts";
import { rememberedToken, storeToken } from "../token.ts";

interface LinkProps {
  label: string;
  about?: string;
  path: string | null;
  children?: ComponentChildren;
}

function Link({ label, about, path, children }: LinkProps): JSX.Element {
  return (
    <div class="stack class-link">
      <h3>{label}</h3>
      {about && <p class="quiet">{about}</p>}
      {path && <ShareLink key={path} path={path} label={label} />}
      {children}
    </div>
  );
}

export function Links({
  context: { client, reply, teacher },
}: {
  context: TeacherContext;
}): JSX.Element {
  const { code, title } = reply;
  const { isSecond, secondToken, screenToken } = teacher;
  const [question, setQuestion] = useState<Question | null>(null);
  const [run, busy] = useTask();
  const pathFor = (token: string): string => `/c/${code}/teacher#key=${token}`;
  const setSecond = (on: boolean): Promise<unknown> =>
    client.change("POST /api/classes/{code}/second-teacher", { body: { on } });
  const withdrawal = {
    label: t("teach.second.withdraw"),
    sure: t("teach.second.withdraw.sure"),
    act: () => setSecond(false),
  };
  const replacement = {
    label: t("teach.myLink.replace"),
    sure: t("teach.myLink.replace.sure"),
    async act(): Promise<void> {
      const { teacherToken: token } = await client.call("POST /api/classes/{code}/teacher-token");
      storeToken(code, { title, token }, rememberedToken(code) !== undefined);
      location.reload();
    },
  };
  const ask = (asked: Question): JSX.Element => (
    <button type="button" onClick={() => setQuestion(asked)}>
      {asked.label}
    </button>
  );
  return (
    <section class="card stack">
      <Link label={t("teach.myLink")} about={t("teach.myLink.about")} path={pathFor(client.token)}>
        {!isSecond && ask(replacement)}
      </Link>
      {!isSecond && (
        <Link
          label={t("teach.second")}
          about={t("teach.second.about")}
          path={secondToken && pathFor(secondToken)}
        >
          {secondToken ? (
            ask(withdrawal)
          ) : (
            <button type="button" aria-busy={busy} onClick={() => run(() => setSecond(true))}>
              {t("teach.second.make")}
            </button>
          )}
        </Link>
      )}
      <Link
        label={t("teach.screenLink")}
        about={t("teach.screenLink.about")}
        path={`/c/${code}/screen#key=${screenToken}`}
      />
      <Link label={t("teach.checkLink")} path="/check" />
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </section>
  );
}
