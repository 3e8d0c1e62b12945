// Helpers for decks and hands. A card is any plain JSON, and a deck's top is its start.
import { diff } from "../patch.ts";
import type { Random } from "../random.ts";

/** Takes cards from the top. With `refill`, a deck that runs out gets the discards, shuffled. */
export function draw<Card>(
  deck: Card[],
  count: number,
  refill?: { discards: Card[]; random: Random },
): Card[] {
  if (refill && deck.length < count)
    deck.push(...refill.random.shuffled(refill.discards.splice(0)));
  return deck.splice(0, count);
}

/** Takes a hand for each seat from the deck. */
export function deal<Card>(deck: Card[], seats: number, cards: number): Card[][] {
  return Array.from({ length: seats }, () => draw(deck, cards));
}

/** Removes one card that equals `card`, and says whether there was one. */
export function removeCard<Card>(hand: Card[], card: Card): boolean {
  const index = hand.findIndex((held) => diff(held, card) === undefined);
  if (index >= 0) hand.splice(index, 1);
  return index >= 0;
}

/** Returns the cards of a full deck that a seat has not seen. A `guess` shuffles and deals them. */
export function unseenCards<Card>(deck: readonly Card[], seen: readonly Card[]): Card[] {
  const rest = [...deck];
  for (const card of seen) removeCard(rest, card);
  return rest;
}
