// Compares the names that people type. The table of look-alike letters is large, so pages do not load this.
import unhomoglyph from "unhomoglyph";

/** Matches spaces, characters that draw nothing, and the blank Braille cell. */
const BLANK = /[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;
const ROBOT = /(^|\P{L})(ro)?bot(?!\p{L})|机器人|電腦|电脑|🤖/u;

function withoutBlanks(name: string): string {
  return name.normalize("NFKC").replace(BLANK, "");
}

/**
 * Unicode's skeleton of a text, in which look-alike letters are one letter. Some letters look alike
 * only as capitals and others only in lower case, so there is one skeleton for each order of the two steps.
 */
function skeletons(text: string): [string, string] {
  const decomposed = text.normalize("NFD");
  return [unhomoglyph(decomposed).toLowerCase(), unhomoglyph(decomposed.toLowerCase())];
}

/** Whether the text draws anything apart from accents. */
export function isVisible(text: string): boolean {
  return /\P{M}/u.test(withoutBlanks(text));
}

/** Returns a test for the names that a reader would take for this one, whatever their letter case or spacing. */
export function sameNameAs(name: string): (other: string) => boolean {
  const own = skeletons(withoutBlanks(name));
  return (other) => skeletons(withoutBlanks(other)).some((form, index) => form === own[index]);
}

/** Whether a name has a word that pages use for bots, in any of their languages. */
export function looksLikeBot(name: string): boolean {
  const words = name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return skeletons(words).some((form) => ROBOT.test(form));
}
