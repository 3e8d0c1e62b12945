// This module decides whether a command is refused, and why. It reads only the view, so a refusal
// reveals no secret, and the board can show the same reason on a disabled action.
import { required, techFigures } from "../tables/lookup.ts";
import type { Ability, Command, Figures, GameMap, View } from "../types.ts";
import { priceOf } from "./prices.ts";
import {
  checkBuild,
  checkCastle,
  checkClear,
  checkCollect,
  checkFortify,
  checkLure,
  checkRecruit,
  checkRepair,
  checkRoad,
  checkUpgrade,
} from "./realm-checks.ts";
import {
  checkAttack,
  checkCapture,
  checkFound,
  checkMove,
  checkSoldier,
} from "./soldier-checks.ts";
import { checkTech, type KnownMap, type Me, unless, type Verdict } from "./verdict.ts";

/** Only this part of a view decides whether a command is accepted. */
export type KnownState = KnownMap & { turn: View["turn"]; me: Me | null };

export function refusal(view: KnownState, command: Command): Verdict {
  const { me } = view;
  if (!me || view.turn !== me.seat) return { refused: "not_your_turn" };
  if (!isInEdition(view.figures, command)) return { refused: "not_in_edition" };
  const broken = checkRule(view, me, command);
  if (broken) return broken;
  const price = priceOf(view, me.seat, command);
  return unless(price <= me.stars, { refused: "needs_stars", params: { price, stars: me.stars } });
}

function isInEdition(figures: Figures, command: Command): boolean {
  switch (command.type) {
    case "recruit":
      return command.kind in figures.units;
    case "build":
      return command.kind in figures.buildings;
    case "research":
      return command.tech in figures.techs;
    case "clear":
    case "fortify":
    case "road":
    case "lure":
      return figures.abilities !== undefined;
    default:
      return true;
  }
}

function checkAbility({ figures }: GameMap, me: Me, ability: Ability): Verdict {
  return checkTech(me, required(figures.abilities)[ability].needs);
}

function checkRule(map: KnownMap, me: Me, command: Command): Verdict {
  switch (command.type) {
    case "move":
      return checkSoldier(map, me, command.from) ?? checkMove(map, me, command);
    case "attack":
    case "besiege":
      return (
        checkSoldier(map, me, command.from, command.type === "attack") ??
        checkAttack(map, me, command)
      );
    case "capture":
      return checkSoldier(map, me, command.from) ?? checkCapture(map, me, command);
    case "found":
      return checkSoldier(map, me, command.at) ?? checkFound(map, command.at);
    case "recruit":
      return checkRecruit(map, me, command);
    case "upgrade":
      return checkCastle(map, me, command.at) ?? checkUpgrade(map, me, command);
    case "repair":
      return checkRepair(map, me, command.at);
    case "build":
      return checkBuild(map, me, command);
    case "collect":
      return checkCollect(map, me, command.at);
    case "research":
      return (
        unless(!me.techs.includes(command.tech), { refused: "already_known" }) ??
        checkTech(me, techFigures(map, command.tech).after)
      );
    case "clear":
      return checkAbility(map, me, "clear") ?? checkClear(map, me, command.at);
    case "fortify":
      return (
        checkAbility(map, me, "fortify") ??
        checkCastle(map, me, command.at) ??
        checkFortify(map, me, command.at)
      );
    case "road":
      return (
        checkAbility(map, me, "road") ??
        checkCastle(map, me, command.at) ??
        checkRoad(map, me, command.at)
      );
    case "lure":
      return checkAbility(map, me, "lure") ?? checkLure(map, me, command.seat);
    case "endTurn":
      return null;
  }
}
