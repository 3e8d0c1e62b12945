import { looksLikeBot, sameNameAs } from "../../group/names.ts";
import type { Seat } from "../state.ts";

/** Returns a seat's name, with the marks by which pages tell it from another player's and from a bot's. */
export function nameFields(
  seats: Seat[],
  seat: number,
  name: string,
): Pick<Seat, "name" | "namesake" | "botLike"> {
  const isSame = sameNameAs(name);
  const taken = seats.map((other, index) =>
    index !== seat && other.name !== null && isSame(other.name) ? other.namesake : 0,
  );
  let namesake = 1;
  while (taken.includes(namesake)) namesake++;
  return { name, namesake, botLike: seats[seat]?.kind === "human" && looksLikeBot(name) };
}
