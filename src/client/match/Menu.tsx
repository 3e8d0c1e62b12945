import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchReply } from "../../engine/protocol.ts";
import type { GameBook } from "../site.ts";
import { setSound, soundOn } from "../sound.ts";
import { t } from "../text/index.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Check } from "../ui/fields.tsx";
import { useTask } from "../ui/hooks.ts";
import { ShareLink } from "../ui/ShareLink.tsx";
import { Notices } from "./Notices.tsx";
import type { Session } from "./session.ts";

interface Props {
  session: Session;
  book: GameBook;
  match: MatchReply;
  onClose(): void;
}

interface Entry {
  label: string;
  /** The question to ask first. */
  sure?: string;
  act(): Promise<unknown>;
}

export function canPause({ keys }: Session, { seat, seats, pausedBy }: MatchReply): boolean {
  const alone = seat !== null && seats.filter(({ kind }) => kind === "human").length === 1;
  return keys.hostToken !== undefined || (alone && pausedBy !== "host");
}

export function Menu({ session, book, match, onClose }: Props): JSX.Element {
  const [asking, setAsking] = useState<Entry | null>(null);
  const [reissued, setReissued] = useState<{ name: string; token: string } | null>(null);
  const [run, busy] = useTask(book.say);
  const { realTime, programs } = book.info;
  const running = match.status !== "over";
  const hosting = running && session.keys.hostToken !== undefined;

  const byHost = (route: string) => () => session.postAsHost(route).then(onClose);
  const entries: Entry[] = [];
  if (realTime && match.status === "playing" && canPause(session, match))
    entries.push({ label: t("match.pause"), act: byHost("pause") });
  if (hosting && realTime && programs)
    entries.push({ label: t("match.hurry"), act: byHost("hurry") });
  for (const [seat, { kind, name }] of match.seats.entries()) {
    if (!hosting || kind !== "human" || name === null || seat === match.seat) continue;
    entries.push({
      label: t("match.reissue", { name }),
      sure: t("match.reissue.sure", { name }),
      act: async () =>
        setReissued({
          name,
          ...(await session.postAsHost<{ token: string }>(`seats/${seat}/reissue`)),
        }),
    });
  }
  if (hosting)
    entries.push({ label: t("match.end"), sure: t("match.end.sure"), act: byHost("end") });
  if (running && match.seat !== null && !match.seats[match.seat]?.resigned) {
    entries.push({
      label: t("match.resign"),
      sure: t("match.resign.sure"),
      act: () => session.post("resign").then(onClose),
    });
  }

  if (reissued) {
    const label = t("match.reissue", { name: reissued.name });
    return (
      <Dialog title={label} onClose={onClose}>
        <p>{t("match.reissued", { name: reissued.name })}</p>
        <ShareLink path={`/m/${match.id}#seat=${reissued.token}`} label={label} qr />
      </Dialog>
    );
  }
  if (asking) {
    return (
      <Dialog title={asking.label} onClose={onClose}>
        <p>{asking.sure}</p>
        <button type="button" class="primary" aria-busy={busy} onClick={() => run(asking.act)}>
          {asking.label}
        </button>
        <button type="button" onClick={onClose}>
          {t("site.cancel")}
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog title={t("match.menu")} onClose={onClose}>
      <Notices match={match} />
      <Check label={t("match.sound")} value={soundOn.value} onChange={setSound} />
      {entries.map((entry, index) => (
        <button
          key={index}
          type="button"
          onClick={() => (entry.sure ? setAsking(entry) : run(entry.act))}
        >
          {entry.label}
        </button>
      ))}
      <h3>{t("match.watchLink")}</h3>
      <ShareLink path={`/m/${match.id}`} label={t("match.watchLink")} />
      <p class="quiet">
        {t(`link.${session.connection.link.value}`)}. {t("match.kept")}{" "}
        {realTime && t("match.replayKept")}
      </p>
    </Dialog>
  );
}
