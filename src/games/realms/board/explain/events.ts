// Puts events, and the order of play, into sentences.

import { required } from "../../rules/tables/lookup.ts";
import { teamSeats } from "../../rules/teams.ts";
import type { Event, Gift, View } from "../../rules/types.ts";
import type { Props } from "../types.ts";
import { castleName } from "./castle-names.ts";

/** These events have a sentence that needs at most the name of a player. */
const NARRATED = ["captured", "founded", "razed", "thwarted", "fell"] as const;

function namesOf(seats: number[], { players }: Props): string {
  return seats.map((seat) => players[seat]?.label ?? "").join(", ");
}

/** Tells the player whom they lead, and who is on their side. */
export function introduction(props: Props): string | null {
  const {
    transition: { view },
    seat,
    say,
  } = props;
  if (seat === null) return null;
  const people = view.peoples[seat];
  const allies = teamSeats(view, seat).filter((other) => other !== seat);
  const sentences = [
    people &&
      `${say("faction.yours", { name: say(`faction.${people}`) })} ${say(`faction.${people}.about`)}`,
    allies.length > 0 && say("board.allies", { name: namesOf(allies, props) }),
  ];
  return sentences.filter(Boolean).join(" ") || null;
}

function describeGift(gift: Gift, { transition: { view, events }, say }: Props): string {
  const { stars, soldier } = required(view.figures.gifts);
  const learnt = events.find((event) => event.type === "researched");
  const what = gift === "tech" && learnt ? say(`tech.${learnt.tech}`) : say(`unit.${soldier}`);
  return say(`gift.${gift}`, { stars, what });
}

export function narrate(event: Event, props: Props): string | null {
  const { say } = props;
  if ("unit" in event) return say(`event.${event.type}`, { unit: say(`unit.${event.unit.kind}`) });
  switch (event.type) {
    case "warned": {
      const { monsters, direction, luredBy } = event.wave;
      const warning = say("board.wave", {
        count: monsters.length,
        direction: say(`direction.${direction}`),
      });
      return luredBy
        ? `${say("event.luredBy", { name: namesOf(luredBy, props) })} ${warning}`
        : warning;
    }
    case "hit":
      return say("event.hit", { damage: event.damage, hp: event.hp });
    case "discovered":
      return describeGift(event.gift, props);
    case "lured":
      return say("event.lured", { name: namesOf([event.to], props) });
    default: {
      const type = NARRATED.find((one) => one === event.type);
      return type
        ? say(`event.${type}`, { name: namesOf("seat" in event ? [event.seat] : [], props) })
        : null;
    }
  }
}

/** Says with whom the viewer plays this round in order, and why. It is null if there is nobody, or turns are always in order. */
export function describeContact({ me }: View, props: Props): string | null {
  const sentences = (me?.contacts ?? []).map(({ seats, reason }) =>
    props.say(`contact.${reason}`, {
      name: namesOf(
        seats.filter((seat) => seat !== me?.seat),
        props,
      ),
    }),
  );
  return sentences.join(" ") || null;
}

/** Names what the player has lost in an event, which may have happened off the screen. */
function describeLoss(event: Event, { transition: { before }, seat, say }: Props): string | null {
  if (event.type !== "razed" && event.type !== "captured") return null;
  const [castle, building] = [before.castles[event.at], before.buildings[event.at]];
  if (seat === null || (castle ?? building)?.owner !== seat) return null;
  return say(`lost.${event.type}`, {
    name: building ? say(`building.${building.kind}`) : castleName(event.at),
  });
}

/** Returns what a transition has to tell the player in words, because the map does not show it. */
export function noticeFor(props: Props): string | null {
  const { before, view, events } = props.transition;
  const notable = events.filter(
    (event) =>
      event.type === "thwarted" ||
      event.type === "fell" ||
      ((event.type === "discovered" || event.type === "lured") && event.seat === props.seat) ||
      (event.type === "warned" && event.seat === props.seat && event.wave.luredBy),
  );
  const known = before.me?.contacts.flatMap(({ seats }) => seats);
  // A bot keeps nobody waiting, so contact with one is not worth a notice.
  const isNewPerson = (seat: number): boolean =>
    seat !== props.seat && !known?.includes(seat) && props.players[seat]?.kind !== "bot";
  const isNew = view.me?.contacts.some(({ seats }) => seats.some(isNewPerson));
  const contact = isNew ? describeContact(view, props) : null;
  return (
    [
      ...notable.map((event) => narrate(event, props)),
      ...events.map((event) => describeLoss(event, props)),
      contact,
    ]
      .filter(Boolean)
      .join(" ") || null
  );
}
