// Puts events, and the order of play, into sentences.
import { required } from "../../rules/tables/lookup.ts";
import type { Event, Gift, View } from "../../rules/types.ts";
import type { Props } from "../types.ts";

/** These events have a sentence that needs at most the name of a player. */
const NARRATED = ["captured", "founded", "razed", "thwarted", "fell"] as const;

function namesOf(seats: number[], { players }: Props): string {
  return seats.map((seat) => players[seat]?.label ?? "").join(", ");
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
  const isNew = view.me?.contacts.some(({ seats }) => seats.some((seat) => !known?.includes(seat)));
  const contact = isNew ? describeContact(view, props) : null;
  return (
    [...notable.map((event) => narrate(event, props)), contact].filter(Boolean).join(" ") || null
  );
}
