import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassReply } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../../sdk/board/text/errors.ts";
import { Choice } from "../../../../sdk/board/ui/fields.tsx";
import { useLoaded, useTask } from "../../../../sdk/board/ui/hooks.ts";
import type { Source } from "../../../../sdk/game/programs.ts";
import { type LoadedGame, listGames, loadGame } from "../../../base/api/site.ts";
import { listingOf } from "../../../base/games/listings.ts";
import { LazyProgramField } from "../../editor/LazyProgramField.tsx";
import type { PupilSession } from "./pupil-session.ts";

interface Props {
  session: PupilSession;
  reply: ClassReply;
}

function Program({
  session,
  reply,
  game: { info, say },
}: Props & { game: LoadedGame }): JSX.Element {
  const [program, setProgram] = useState<Source | null>(null);
  const [run, busy] = useTask(say);
  const handed = reply.me?.handed[info.id];
  const handIn = async (): Promise<void> => {
    if (!program) return;
    // Drafts that cannot be saved now are sent again later, and must not hold up the hand-in.
    await session.drafts.send().catch(() => {});
    await session.client.change("POST /api/classes/{code}/handin", {
      body: { game: info.id, ...program },
    });
  };
  const time = new Date(handed ?? 0).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "medium",
  });
  return (
    <>
      <LazyProgramField game={info.id} onChange={setProgram} />
      <button type="button" class="secondary" aria-busy={busy} onClick={() => run(handIn)}>
        {t("class.handIn")}
      </button>
      <p class="quiet" role="status">
        {handed ? t("class.handed", { time }) : t("class.notHanded")}
      </p>
    </>
  );
}

/** The editor is fetched only for a pupil who opens this. */
function Programs({ session, reply }: Props): JSX.Element | null {
  const [chosen, choose] = useState<string | null>(null);
  const { value: games, error } = useLoaded(async () => {
    const [all] = await Promise.all([listGames(), session.drafts.fetch()]);
    return Promise.all(
      all.filter(({ id }) => listingOf(id).programs).map(({ id }) => loadGame(id)),
    );
  }, [session]);
  // The default game is the one that the pupil last handed in, or else one that they have a draft for, on
  // any device.
  const handed = Object.entries(reply.me?.handed ?? {}).sort(([, a], [, b]) => b - a);
  const begun = session.drafts.files().map((file) => file.split(".")[0]);
  const wanted = [chosen, ...handed.map(([id]) => id), ...begun, reply.round?.game];
  const [game = games?.filter(({ info }) => info.programs).at(-1)] = wanted.flatMap(
    (id) => games?.find(({ info }) => id && info.id.startsWith(id)) ?? [],
  );
  if (error) return <p role="alert">{explain(error)}</p>;
  if (!games || !game) return null;
  const items = games.map(({ info, say }) => ({ value: info.id, label: say("title") }));
  return (
    <div class="stack hand-in">
      <Choice label={t("class.game")} value={game.info.id} items={items} onChange={choose} />
      <Program key={game.info.id} session={session} reply={reply} game={game} />
    </div>
  );
}

export function HandIn(props: Props): JSX.Element {
  const [open, setOpen] = useState(Object.keys(props.reply.me?.handed ?? {}).length > 0);
  return (
    <details class="card" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t("class.program")}</summary>
      {open && <Programs {...props} />}
    </details>
  );
}
