import { at } from "../../../sdk/game/json.ts";
import { epochKey } from "../rules/epoch-key.ts";
import { areFoes } from "../rules/military/forces.ts";
import type { Event, Level } from "../rules/types.ts";
import type { Props } from "./types.ts";

/** Names a sector by its column's letter and its row's number, as on a chessboard. */
export function sectorName(level: Level, sector: number): string {
  const { x, y } = at(level.sectors, sector);
  return String.fromCharCode(65 + x) + (y + 1);
}

const COMPACT = new Intl.NumberFormat(undefined, { notation: "compact" });

export function compactNumber(count: number): string {
  return count < 10_000 ? String(Math.round(count)) : COMPACT.format(count);
}

export function threatensMe(event: Event, { transition: { view }, seat }: Props): boolean {
  if (seat === null || (event.type !== "marched" && event.type !== "launched")) return false;
  return areFoes(view, seat, event.seat) && view.sectors[event.to]?.tower?.owner === seat;
}

export function narrate(event: Event, props: Props): string | null {
  const { say, level, players, seat } = props;
  if (event.type === "fought" || event.type === "repaired") return null;
  if (event.type === "marched" && !threatensMe(event, props)) return null;
  const ownOnly = ["invented", "produced", "advanced", "built"].includes(event.type);
  if (ownOnly && "seat" in event && event.seat !== seat) return null;
  return say(`event.${event.type}`, {
    name: ("seat" in event && players[event.seat]?.label) || "",
    sector: "sector" in event ? sectorName(level, "to" in event ? event.to : event.sector) : "",
    invention: "invention" in event ? say(`invention.${event.invention}`) : "",
    building: "building" in event ? say(`building.${event.building}`) : "",
    epoch: "epoch" in event ? say(epochKey(event.epoch)) : "",
  });
}
