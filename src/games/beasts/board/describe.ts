import type { Event } from "../rules/types.ts";
import type { Props } from "./types.ts";

export function describeDeath({ players, say }: Props, seat: number, by: number | null): string {
  const name = players[seat]?.label ?? "";
  if (by !== null) return say("news.eaten", { name, eater: players[by]?.label ?? "" });
  return say(players[seat]?.resigned ? "news.out" : "news.starved", { name });
}

export function narrate(event: Event, props: Props): string | null {
  if (event.type === "fell") return describeDeath(props, event.seat, event.by);
  return "gain" in event
    ? props.say(`event.${event.type}`, { gain: event.gain })
    : props.say(`event.${event.type}`);
}
