import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameInfo } from "../../../engine/api/types.ts";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../sdk/board/ui/Dialog.tsx";
import { Choice } from "../../../sdk/board/ui/fields.tsx";
import { useTask } from "../../../sdk/board/ui/hooks.ts";
import { saveSeats } from "../../base/api/club-seats.ts";
import { randomKey } from "../../base/api/random-key.ts";
import { api } from "../../base/api/request.ts";
import { coverOf } from "../../base/games/listings.ts";
import { describeSeats } from "../../base/games/seats.ts";
import { navigate } from "../../base/navigation.ts";
import { setup } from "../../base/text/en/setup.ts";
import { CLOCK_OVER_DAYS } from "../setup/ClockFields.tsx";
import { type ClubProps, titleOf } from "./club-client.ts";

addText(setup);

const PACES = ["days", "now"] as const;

/** A tap on a game starts the match. The players and the pace can be changed first. */
export function StartDialog(
  props: ClubProps & { opponents: number[]; onClose(): void },
): JSX.Element {
  const { club, games, token } = props;
  const [key] = useState(randomKey);
  const [members, setMembers] = useState(props.opponents);
  const [pace, setPace] = useState<(typeof PACES)[number]>("days");
  const [run, busy] = useTask();
  const toggle = (member: number): void =>
    setMembers(
      members.includes(member) ? members.filter((one) => one !== member) : [...members, member],
    );
  const start = async ({ id: game, paces, realTime }: GameInfo): Promise<void> => {
    const { options } = paces[pace] ?? paces.now ?? {};
    // The clock is long at either pace, because the others may not be there yet.
    const clock = realTime ? null : CLOCK_OVER_DAYS;
    const seat = await api("POST /api/clubs/{id}/matches", {
      params: { id: club.id },
      token,
      body: { game, members, options, clock, key },
    });
    saveSeats(club.id, [seat]);
    navigate(`/m/${seat.id}`);
  };
  const fits = ({ seats }: GameInfo): boolean =>
    members.length > 0 && members.length + 1 >= seats.min && members.length + 1 <= seats.max;
  // Those whom the dialog was opened for come first, so that they are in view in a large club.
  const others = club.members
    .filter(({ member }) => member !== club.you)
    .sort((a, b) => +props.opponents.includes(b.member) - +props.opponents.includes(a.member));
  return (
    <Dialog title={t("club.start")} onClose={props.onClose}>
      <fieldset class="club-opponents">
        <legend>{t("club.start.with")}</legend>
        <div class="row wrap">
          {others.map(({ member, name }) => (
            <button
              key={member}
              type="button"
              aria-pressed={members.includes(member)}
              onClick={() => toggle(member)}
            >
              <bdi>{name}</bdi>
            </button>
          ))}
        </div>
      </fieldset>
      <Choice
        label={t("setup.pace")}
        value={pace}
        onChange={setPace}
        items={PACES.map((value) => ({ value, label: t(`setup.pace.${value}`) }))}
      />
      <h3>{t("club.start.game")}</h3>
      <div class="club-start">
        {[...games]
          .sort((a, b) => +a.programs - +b.programs || +a.realTime - +b.realTime)
          .map((game) => (
            <button
              key={game.id}
              type="button"
              disabled={!fits(game)}
              aria-busy={busy}
              onClick={() => run(() => start(game))}
            >
              <img
                src={coverOf(game.id).mascot}
                style={{ background: coverOf(game.id).sky }}
                alt=""
              />
              {titleOf(games, game.id)}
              <small>
                {fits(game)
                  ? t(game.realTime ? "home.realTime" : "home.turns")
                  : describeSeats(game)}
              </small>
            </button>
          ))}
      </div>
    </Dialog>
  );
}
