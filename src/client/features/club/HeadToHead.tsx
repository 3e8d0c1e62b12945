import type { JSX } from "preact";
import type { ClubMemberInfo, ClubReply } from "../../../engine/api/types.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";

function Cell({ one, other }: Record<"one" | "other", ClubMemberInfo>): JSX.Element {
  const [won, lost] = [one.wins[other.member] ?? 0, other.wins[one.member] ?? 0];
  const drawn = one.draws[other.member] ?? 0;
  if (won + lost + drawn === 0) return <td class={one === other ? "own" : undefined} />;
  return (
    <td class={won > lost ? "gained" : won < lost ? "lost" : undefined}>
      {won}–{lost}
      {drawn > 0 && <small>{t("club.draws", { count: drawn })}</small>}
    </td>
  );
}

/** Shows how each member who has a rated match has fared against each other one, in all games. */
export function HeadToHead({ club }: { club: ClubReply }): JSX.Element | null {
  const players = club.members
    .filter(({ played }) => Object.keys(played).length > 0)
    .sort((a, b) => Number(b.member === club.you) - Number(a.member === club.you));
  if (players.length < 2) return null;
  return (
    <section class="card stack">
      <h2>{t("club.headToHead")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to scroll a wide table */}
      <section class="head-to-head" tabIndex={0} aria-label={t("club.headToHead")}>
        <table>
          <thead>
            <tr>
              <td />
              {players.map(({ member, name }) => (
                <th key={member} scope="col" title={name}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {players.map((one) => (
              <tr key={one.member}>
                <th scope="row" title={one.name}>
                  {one.name}
                </th>
                {players.map((other) => (
                  <Cell key={other.member} one={one} other={other} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="quiet">{t("club.headToHead.about")}</p>
    </section>
  );
}
