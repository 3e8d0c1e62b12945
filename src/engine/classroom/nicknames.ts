import type { Random } from "../../sdk/game/random.ts";

const TRAITS =
  "Brave Bright Calm Clever Cosmic Daring Eager Fair Gentle Golden Happy Jolly Keen Kind Lucky Merry Mighty Nimble Noble Quick Silver Sunny Swift Wise";
const ANIMALS =
  "Badger Bison Crane Dolphin Eagle Falcon Fox Gecko Heron Ibis Jaguar Koala Lemur Lynx Marten Otter Owl Panda Puffin Raven Robin Seal Tiger Zebra";

/** There are 576 nicknames, which is more than a class can use up, so the loop ends. */
export function nickname(random: Random, isTaken: (name: string) => boolean): string {
  for (;;) {
    const name = `${random.pick(TRAITS.split(" "))} ${random.pick(ANIMALS.split(" "))}`;
    if (!isTaken(name)) return name;
  }
}
