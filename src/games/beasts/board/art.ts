import equal from "art:emoji/boar";
import cat from "art:emoji/cat-face";
import chicken from "art:emoji/chicken";
import collision from "art:emoji/collision";
import crown from "art:emoji/crown";
import fox from "art:emoji/fox";
import frog from "art:emoji/frog";
import hidden from "art:emoji/herb";
import bolt from "art:emoji/high-voltage";
import koala from "art:emoji/koala";
import lion from "art:emoji/lion";
import monkey from "art:emoji/monkey-face";
import weaker from "art:emoji/mouse-face";
import octopus from "art:emoji/octopus";
import stronger from "art:emoji/ogre";
import owl from "art:emoji/owl";
import panda from "art:emoji/panda";
import pig from "art:emoji/pig-face";
import apple from "art:emoji/red-apple";
import skull from "art:emoji/skull";
import tiger from "art:emoji/tiger-face";
import wolf from "art:emoji/wolf";
import { at } from "../../../sdk/game/json.ts";

/** Thirteen creatures and ten colours give every seat a different pair. */
const CREATURES = [
  fox,
  frog,
  panda,
  tiger,
  pig,
  koala,
  lion,
  monkey,
  chicken,
  wolf,
  octopus,
  owl,
  cat,
];

export const ART = { apple, hidden, skull, bolt, crown, collision, weaker, equal, stronger };

export function creatureOf(seat: number): string {
  return at(CREATURES, seat % CREATURES.length);
}
