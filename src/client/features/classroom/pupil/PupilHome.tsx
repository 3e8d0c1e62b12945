// A pupil sees this page between matches.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassReply, RoundInfo } from "../../../../engine/api/types.ts";
import { colourOf } from "../../../../sdk/board/players.tsx";
import type { SiteMessages } from "../../../../sdk/board/text/catalogue.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Confirm, type Question } from "../../../../sdk/board/ui/Confirm.tsx";
import { useLoaded, useTask } from "../../../../sdk/board/ui/hooks.ts";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import type { PlainKey } from "../../../../sdk/game/text.ts";
import type { ClassLink } from "../link.ts";
import {
  OfflineNotice,
  Progress,
  roundTitle,
  Standings,
  spaced,
  useGameTitles,
} from "../parts.tsx";
import { RoundMatches } from "../RoundMatches.tsx";
import { type Attending, leave } from "./attending.ts";
import { HandIn } from "./HandIn.tsx";

interface Props {
  place: Attending;
  reply: ClassReply;
  me: NonNullable<ClassReply["me"]>;
}

function statusKey({ reply: { round }, me }: Props): PlainKey<SiteMessages> | null {
  if (round?.status === "paused") return "class.paused";
  if (me.waiting) return "class.queued";
  return round?.status === "playing" ? null : "class.wait";
}

function MyMatches({
  link,
  round,
  pupil,
}: {
  link: ClassLink;
  round: RoundInfo;
  pupil: number;
}): JSX.Element | null {
  const { value } = useLoaded(
    () =>
      link.call("GET /api/classes/{code}/rounds/{number}", { params: { number: round.number } }),
    [round.number],
  );
  return value ? <RoundMatches link={link} round={value} pupil={pupil} /> : null;
}

export function PupilHome(props: Props): JSX.Element {
  const { place, reply, me } = props;
  const { link } = place;
  const { code, round, standings } = reply;
  const [question, ask] = useState<Question | null>(null);
  const [run, busy] = useTask();
  const titleOf = useGameTitles();
  const status = statusKey(props);
  const playing = round?.kind === "play" && round.status === "playing";
  const another = (): Promise<unknown> =>
    link.change("POST /api/classes/{code}/queue", { body: { leave: me.match?.id } });
  const leaveDevice = async (): Promise<void> => {
    await place.drafts.send();
    await link.connection.leave(() => link.call("POST /api/classes/{code}/leave"));
    leave();
  };
  return (
    <Page title={reply.title}>
      <OfflineNotice link={link} />
      <section class="card stack centred">
        <p class="quiet">{t("class.in")}</p>
        <h2 class="nametag" style={{ background: colourOf(me.id) }}>
          <bdi>{me.name}</bdi>
        </h2>
        <p role="status">{status && t(status)}</p>
        {me.match?.over === false && (
          <a class="button primary big" href={`/c/${code}`}>
            {t("class.toMatch")}
          </a>
        )}
        {playing && me.match?.over === false && (
          <button
            type="button"
            onClick={() =>
              ask({ label: t("class.another"), sure: t("class.another.sure"), act: another })
            }
          >
            {t("class.another")}
          </button>
        )}
        {playing && me.match?.over && (
          <button type="button" class="primary big" aria-busy={busy} onClick={() => run(another)}>
            {t("class.again")}
          </button>
        )}
      </section>
      <HandIn place={place} reply={reply} />
      {round && (standings.length > 0 || round.kind === "contest") && (
        <section class="card stack">
          <h2>{t("class.standings")}</h2>
          <p class="quiet">{roundTitle(round, titleOf)}</p>
          {round.status !== "over" && <Progress round={round} />}
          <Standings rows={standings} me={me.id} />
          {round.kind === "contest" && round.status === "over" && (
            <MyMatches link={link} round={round} pupil={me.id} />
          )}
        </section>
      )}
      <section class="card stack">
        <p>
          {t("class.mySlip")}: <b class="code">{spaced(me.slip)}</b>
        </p>
        <p class="quiet">{t("class.mySlip.about")}</p>
        <button
          type="button"
          onClick={() =>
            ask({ label: t("class.leave"), sure: t("class.leave.sure"), act: leaveDevice })
          }
        >
          {t("class.leave")}
        </button>
      </section>
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </Page>
  );
}
