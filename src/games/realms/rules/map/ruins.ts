// A ruin's gift is drawn with the map, so that no command needs a random number.
import { within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { learn, learnableTechs, researchPrice } from "../economy/research.ts";
import { addSoldier, freeLandAt } from "../holdings.ts";
import { required } from "../tables/lookup.ts";
import type { Event, Gift, State } from "../types.ts";
import { reveal } from "./sight.ts";

/** Gives the seat what the ruin on `cell` holds, if there is one. A gift that is of no use becomes stars. */
export function visitRuin(state: State, seat: number, cell: number, events: Event[]): void {
  const gift = state.ruins[cell]?.gift;
  delete state.ruins[cell];
  // A bot's copy of the match does not know the gift.
  if (!gift) return;
  const realm = at(state.realms, seat);
  const { stars, map, soldier } = required(state.figures.gifts);
  const announce = (given: Gift): number =>
    events.push({ type: "discovered", at: cell, seat, gift: given });

  const tech = leastBy(learnableTechs(state, realm.techs), (one) =>
    researchPrice(state, seat, one),
  );
  const place = freeLandAt(state, seat, cell);
  const unseen = within(state.size, cell, map).filter((near) => realm.explored[near] === "0");
  if (gift === "tech" && tech) {
    announce(gift);
    learn(state, seat, tech, events);
  } else if (gift === "soldier" && place !== undefined) {
    announce(gift);
    addSoldier(state, place, { kind: soldier, owner: seat }, events);
  } else if (gift === "map" && unseen.length > 0) {
    announce(gift);
    reveal(state, seat, unseen);
  } else {
    announce("stars");
    realm.stars += stars;
  }
}
