import { formatDuration } from "../../../sdk/board/text/duration.ts";
import { entries } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { total } from "../rules/counts.ts";
import { epochNeeds } from "../rules/economy/research.ts";
import { ownTower } from "../rules/economy/towers.ts";
import { epochKey } from "../rules/epoch-key.ts";
import { EPOCH } from "../rules/figures.ts";
import { areFoes, fieldStrength, isContested } from "../rules/military/forces.ts";
import type { Event, Level, Tower, View } from "../rules/types.ts";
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

/** Checks whether the viewer's last man in the field died in this fight, away from their own towers. */
export function lostMyArmy(event: Event, { transition: { before, view }, seat }: Props): boolean {
  if (seat === null || event.type !== "fought" || !event.losses[seat]) return false;
  const isHome = at(before.sectors, event.sector).tower?.owner === seat;
  return !isHome && !at(view.sectors, event.sector).armies[seat];
}

export function narrate(event: Event, props: Props): string | null {
  const { say, level, players, seat } = props;
  if (event.type === "fought")
    return lostMyArmy(event, props)
      ? say("event.wipedOut", { sector: sectorName(level, event.sector) })
      : null;
  if (event.type === "repaired") return null;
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

/** Returns the sentence of the tick's event that a player must not miss, wherever they are looking. */
export function noticeFor(props: Props): string | null {
  const notable = props.transition.events.find(
    (event) =>
      ["fell", "nuked", "intercepted"].includes(event.type) ||
      lostMyArmy(event, props) ||
      (event.type === "destroyed" && event.building === "tower"),
  );
  return notable ? narrate(notable, props) : null;
}

/** Says who holds a sector, or for one's own tower what its next epoch needs. */
export function statusOf(view: View, sector: number, props: Props): string {
  const { level, say, players } = props;
  const here = at(view.sectors, sector);
  const tower = ownTower(here, view.seat);
  if (here.closed) return say("refusal.closed");
  if (!here.tower && entries(here.armies).some(([seat]) => isContested(view, here, seat)))
    return say("board.battle");
  if (!here.tower)
    return say(at(level.sectors, sector).neighbours.length ? "board.empty" : "board.islet");
  const epoch = say(epochKey(here.tower.epoch));
  if (!tower) return say("board.owner", { name: players[here.tower.owner]?.label ?? "", epoch });
  return [epoch, nextEpochText(view, tower, props)].filter(Boolean).join(" · ");
}

/** Says what a tower's next epoch needs. The text is empty in the last epoch. */
export function nextEpochText(view: View, tower: Tower, { level, say }: Props): string {
  if (tower.epoch === EPOCH.last) return "";
  const { inventions, steps } = epochNeeds(level.figures, tower, view.step);
  return inventions > 0
    ? say("board.needsInventions", { count: inventions })
    : say("board.nextEpoch", { time: formatDuration(steps) });
}

export function describeArmies(
  view: View,
  sector: number,
  { level, say, players }: Props,
): [seat: number, text: string][] {
  return entries(at(view.sectors, sector).armies).map(([seat, troops]) => [
    seat,
    say("board.army", {
      name: players[seat]?.label ?? "",
      count: total(troops),
      strength: compactNumber(fieldStrength(level.figures, troops)),
    }),
  ]);
}

/** Tells a screen reader what the map shows in a sector. */
export function describeSector(view: View, sector: number, props: Props): string {
  return [
    props.say("board.sector", { sector: sectorName(props.level, sector) }),
    statusOf(view, sector, props),
    ...describeArmies(view, sector, props).map(([, text]) => text),
  ].join(" · ");
}
