import { looksLikeBot, sameNameAs } from "../../names.ts";
import type { Seat } from "../state.ts";

/** A name for a seat, with what pages need to keep it from being taken for another's or a bot's. */
export function naming(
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
