import cover from "cover:../../base/covers/club.ts";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { fetchClubSeats } from "../../base/api/club-seats.ts";
import { entriesReceived } from "../../base/storage/entries.ts";
import { myClubs } from "../../base/storage/memberships.ts";
import { clubCard } from "../../base/text/en/club.ts";
import { useRefresh } from "../../base/ui/use-refresh.ts";
import "../match/list/my-matches.css";

addText(clubCard);

/** Links to the profile's clubs from the home page, and fetches the seats that they have given it. */
export default function MyClubs(): JSX.Element | null {
  const [, setRefreshed] = useState(0);
  const clubs = entriesReceived.value >= 0 ? myClubs() : [];
  useRefresh(
    () => fetchClubSeats().then(() => setRefreshed(Date.now())),
    [clubs.map(({ id }) => id).join()],
  );
  if (clubs.length === 0) return null;
  return (
    <section class="card stack" aria-label={t("club.mine")}>
      <h2>{t("club.mine")}</h2>
      <ul class="my-matches">
        {clubs.map(({ id, title }) => (
          <li key={id} class="row">
            <a class="row grow" href={`/club/${id}`}>
              <img src={cover.mascot} style={{ background: cover.sky }} alt="" />
              <b class="grow">{title}</b>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
