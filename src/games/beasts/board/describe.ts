import type { BoardProps } from "../../../sdk/board/contract.ts";
import type { Sound } from "../../../sdk/board/sound.ts";
import type { BeastsTypes, Event } from "../rules/types.ts";

export type Props = BoardProps<BeastsTypes>;

export function obituary({ players, say }: Props, seat: number, by: number | null): string {
  const name = players[seat]?.label ?? "";
  if (by !== null) return say("news.eaten", { name, eater: players[by]?.label ?? "" });
  return say(players[seat]?.resigned ? "news.out" : "news.starved", { name });
}

export function narrate(event: Event, props: Props): string | null {
  if (event.type === "fell") return obituary(props, event.seat, event.by);
  return props.say(`event.${event.type}`, "gain" in event ? { gain: event.gain } : {});
}

const SOUNDS: Record<Event["type"], Sound> = {
  fed: "gain",
  bit: "hit",
  eaten: "boom",
  starved: "lose",
  fell: "hit",
};

export function sound({ type }: Event): Sound {
  return SOUNDS[type];
}
