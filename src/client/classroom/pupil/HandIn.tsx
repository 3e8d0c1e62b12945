import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassReply } from "../../../engine/classroom/protocol.ts";
import { listingOf } from "../../boards/index.ts";
import { bookOf, type GameBook, listGames } from "../../site.ts";
import { cache, recall } from "../../stored.ts";
import { explain, t } from "../../text/index.ts";
import { Choice } from "../../ui/fields.tsx";
import { useLoaded, useTask } from "../../ui/hooks.ts";
import { Lazy } from "../../ui/Lazy.tsx";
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
  const [chosen, choose] = useState(() => recall<string>("classGame") ?? reply.round?.game);
  const { value: books, error } = useLoaded(async () => {
    const [games] = await Promise.all([listGames(), place.drafts.fetch()]);
    return Promise.all(games.filter(({ programs }) => programs).map(({ id }) => bookOf(id)));
  }, [place]);
  const book = books?.find(({ info }) => info.id === chosen) ?? books?.at(-1);
  if (error) return <p role="alert">{explain(error)}</p>;
  if (!books || !book) return null;
  const items = books.map(({ info, say }) => ({ value: info.id, label: say("title") }));
  const onChange = (game: string): void => {
    cache("classGame", game);
    choose(game);
  };
  return (
    <div class="stack">
      <Choice label={t("class.game")} value={book.info.id} items={items} onChange={onChange} />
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
