import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassReply } from "../../../../engine/classroom/protocol.ts";
import { explain, t } from "../../../../sdk/board/text/catalogue.ts";
import { Choice } from "../../../../sdk/board/ui/fields.tsx";
import { useLoaded, useTask } from "../../../../sdk/board/ui/hooks.ts";
import { bookOf, type GameBook, listGames } from "../../../base/api/site.ts";
import { listingOf } from "../../../base/games/listings.ts";
import { Lazy } from "../../../base/ui/Lazy.tsx";
import type { Attending } from "./attending.ts";

interface Props {
  place: Attending;
  reply: ClassReply;
}

function Program({
  place,
  reply,
  book: { info, say },
}: Props & { book: GameBook }): JSX.Element | null {
  const [source, setSource] = useState("");
  const [run, busy] = useTask(say);
  const { programField } = listingOf(info.id);
  const handed = reply.me?.handed[info.id];
  const handIn = async (): Promise<void> => {
    await place.drafts.send();
    await place.link.change("handin", { game: info.id, source });
  };
  const time = new Date(handed ?? 0).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "medium",
  });
  return programField ? (
    <>
      <Lazy load={programField} say={say} value={source} onChange={setSource} />
      <button type="button" class="primary" aria-busy={busy} onClick={() => run(handIn)}>
        {t("class.handIn")}
      </button>
      <p class="quiet" role="status">
        {handed ? t("class.handed", { time }) : t("class.notHanded")}
      </p>
    </>
  ) : null;
}

/** The editor is fetched only for a pupil who opens this. */
function Programs({ place, reply }: Props): JSX.Element | null {
  const [chosen, choose] = useState<string | null>(null);
  const { value: books, error } = useLoaded(async () => {
    const [games] = await Promise.all([listGames(), place.drafts.fetch()]);
    return Promise.all(games.filter(({ programs }) => programs).map(({ id }) => bookOf(id)));
  }, [place]);
  // The game is the pupil's own, on whichever device: the last that they handed in, or else began.
  const handed = Object.entries(reply.me?.handed ?? {}).sort(([, a], [, b]) => b - a);
  const begun = place.drafts.files().map((file) => file.split(".")[0]);
  const wanted = [chosen, ...handed.map(([game]) => game), ...begun, reply.round?.game];
  const [book = books?.at(-1)] = wanted.flatMap(
    (game) => books?.find(({ info }) => info.id === game) ?? [],
  );
  if (error) return <p role="alert">{explain(error)}</p>;
  if (!books || !book) return null;
  const items = books.map(({ info, say }) => ({ value: info.id, label: say("title") }));
  return (
    <div class="stack">
      <Choice label={t("class.game")} value={book.info.id} items={items} onChange={choose} />
      <Program key={book.info.id} place={place} reply={reply} book={book} />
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
