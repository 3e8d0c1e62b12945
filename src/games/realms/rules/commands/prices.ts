import { at } from "../../../../sdk/game/json.ts";
import { researchPrice } from "../economy/research.ts";
import { cellsToPave } from "../economy/roads.ts";
import { figuresFor, required } from "../tables/lookup.ts";
import type { Command, GameMap } from "../types.ts";

/** Returns the price in stars of a command that the edition has, on the map as the seat knows it. */
export function priceOf(known: GameMap, seat: number, command: Command): number {
  const figures = figuresFor(known, seat);
  switch (command.type) {
    case "move":
    case "endTurn":
      return 0;
    case "attack":
    case "besiege":
      return figures.fees.attack;
    case "capture":
    case "collect":
    case "repair":
      return figures.fees[command.type];
    case "found":
      return at(figures.castles, 1).stars;
    case "recruit":
      return required(figures.units[command.kind]).stars;
    case "upgrade":
      return figures.castles[(known.castles[command.at]?.level ?? 0) + 1]?.stars ?? 0;
    case "build":
      return required(figures.buildings[command.kind]).stars;
    case "research":
      return researchPrice(known, seat, command.tech);
    case "road":
      return (
        required(figures.abilities).road.stars * (cellsToPave(known, seat, command.at)?.length ?? 0)
      );
    case "clear":
    case "fortify":
    case "lure":
      return required(figures.abilities)[command.type].stars;
  }
}
