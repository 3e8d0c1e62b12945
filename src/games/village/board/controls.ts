// Holds what is selected, and turns the player's choices into commands.
import { useEffect, useMemo, useState } from "preact/hooks";
import { explainRefusal } from "../../../sdk/board/text/errors.ts";
import { announce, toast } from "../../../sdk/board/ui/toasts.tsx";
import { at } from "../../../sdk/game/json.ts";
import { refusal } from "../rules/commands/refusals.ts";
import { isBuilding } from "../rules/economy/tree.ts";
import { nearestDeposit } from "../rules/map/deposits.ts";
import type { Command, View } from "../rules/types.ts";
import { kindOf } from "../rules/units.ts";
import { nameOf, translated } from "./describe.ts";
import { isReady, type Offer, offersOf, sourceOf } from "./offers.ts";
import { homeOf, idleWorkers, isBuilder, sitesFor, soldiers } from "./orders.ts";
import { depositFor, harvestersOf, workerFor } from "./staffing.ts";
import type { Props, TextKey } from "./types.ts";

export type Toggle = "box" | "march" | "queue" | "rally";

/** Every change of the selection replaces all of this, so that nothing stays on unseen. */
export interface Selection {
  /** These are the ids of the selected units, which all belong to the seat. */
  selected: number[];
  /** This changes what the next taps on the map do. */
  toggle?: Toggle;
  /** The player tapped this cell only to read about it. */
  inspected?: number;
  /** The player is choosing a site for this kind of building. */
  placing?: number;
  /** The player asked for this kind, and is told what it lacks. */
  wanted?: number;
  /** The camera keeps the selected units in sight, until the player moves it. */
  follows?: boolean;
}

/** The controls point out cells through this. */
export interface MapFeedback {
  /** Moves the camera if the cell is out of sight. */
  show(cell: number): void;
  /** Moves the camera back to where it was before the latest `show`. */
  goBack(): void;
  /** Marks the cell that an order was given for. */
  acknowledge(cell: number): void;
}

export interface Controls extends Selection {
  offers: Offer[];
  /** While a building is being placed, these are its possible sites. The suggested one comes first. */
  sites: number[];
  select(selection: Selection): void;
  switchTo(toggle: Toggle): void;
  /** Sends a command, or tells the player why it would be refused. Returns whether it was sent. */
  order(command: Command): boolean;
  /** Orders a kind, starts to place it, or shows what it lacks. */
  make(kind: number): void;
  place(cell: number): void;
  /** Sends the selected workers to a resource, or else the one who is best spared. */
  harvest(resource: number, deposit?: number): void;
  pickIdle(): void;
  pickSoldiers(): void;
  pickHome(): void;
}

export function useControls(props: Props, view: View, map: MapFeedback): Controls {
  const { level, seat, canAct, watching, send, say } = props;
  const { me } = view;
  const named = useMemo(() => translated(level, say), [level, say]);
  const [selection, select] = useState<Selection>({ selected: [] });
  const selected = selection.selected.filter((id) => !watching && view.units[id]?.owner === seat);
  const offers = useMemo(
    () => (me && !watching ? offersOf(named, view, me, selected) : []),
    [view, selection, watching],
  );
  const offerOf = (kind: number | undefined): Offer | undefined =>
    offers.find((offer) => offer.kind === kind);
  const builder = offerOf(selection.placing)?.maker;
  const placing = builder === undefined ? undefined : selection.placing;
  const sitesOf = (kind: number | undefined): number[] => {
    const unit = offerOf(kind)?.maker;
    return kind === undefined || unit === undefined ? [] : sitesFor(level, view, { unit, kind });
  };
  const sites = useMemo(() => sitesOf(placing), [view, placing]);
  const toggle = selected.length > 0 || selection.toggle === "box" ? selection.toggle : undefined;

  useEffect(() => {
    const cells = selected.map((id) => at(view.units, id).at).sort((a, b) => a - b);
    const middle = cells[cells.length >> 1];
    if (selection.follows && middle !== undefined) map.show(middle);
  }, [view.tick, selection.follows]);

  /** Builders are left out of an order that would scrap their building. Only Stop and Cancel do that. */
  const sparingBuilders = (command: Command): Command | null => {
    if (!("units" in command) || command.queue || command.type === "stop") return command;
    const units = command.units.filter((id) => !isBuilder(at(view.units, id)));
    return units.length > 0 ? { ...command, units } : null;
  };

  const order = (plain: Command): boolean => {
    const isQueued =
      toggle === "queue" &&
      plain.type !== "cancel" &&
      plain.type !== "stop" &&
      plain.type !== "rally";
    const command = sparingBuilders(isQueued ? { ...plain, queue: true } : plain);
    const refused = command && me && refusal(named, { ...view, me }, command);
    if (!canAct || !me) toast(say("board.cannotAct"));
    else if (!command) toast(say("board.building"));
    else if (refused) toast(explainRefusal(refused, say));
    else {
      void send(command);
      const cell = "to" in command ? command.to : "at" in command ? command.at : null;
      if (typeof cell === "number") map.acknowledge(cell);
      return true;
    }
    return false;
  };

  const make = (kind: number): void => {
    const offer = offerOf(kind);
    if (offer?.maker === undefined || !isReady(offer)) select({ selected, toggle, wanted: kind });
    else if (isBuilding(kindOf(level, offer))) {
      select({ selected, toggle, placing: kind });
      const [suggested] = sitesOf(kind);
      if (suggested !== undefined) map.show(suggested);
    } else if (order({ type: "produce", unit: offer.maker, kind })) select({ selected, toggle });
  };

  const place = (cell: number): void => {
    if (placing === undefined || builder === undefined) return;
    if (cell === sites[0]) map.goBack();
    if (order({ type: "produce", unit: builder, kind: placing, at: cell }))
      select(toggle === "queue" ? { selected, toggle } : { selected: [] });
  };

  const harvest = (resource: number, tapped?: number): void => {
    const name = nameOf(at(level.economy.resources, resource), say);
    const able = harvestersOf(level, view, resource);
    const chosen = selected.filter((id) => able.includes(id));
    const [first] = chosen;
    const nearest =
      first === undefined
        ? depositFor(level, view, resource)
        : nearestDeposit(level, view.deposits, resource, at(view.units, first).at);
    const deposit = tapped ?? nearest;
    if (deposit === undefined || able.length === 0) {
      const source = sourceOf(level, view, offers, resource);
      const unit = source && "make" in source && nameOf(kindOf(level, { kind: source.make }), say);
      toast(unit ? say("board.comesFrom", { resource: name, unit }) : say("board.spent"));
      return;
    }
    const units = chosen.length > 0 ? chosen : [workerFor(level, view, deposit) ?? []].flat();
    if (units.length === 0) toast(say("board.noneSpare", { resource: name }));
    else if (order({ type: "harvest", units, at: deposit })) {
      announce(say("board.sent", { resource: name }));
      if (chosen.length > 0 && toggle !== "queue") select({ selected: [] });
    }
  };

  const pick = (ids: number[], otherwise: TextKey, show = true): void => {
    const [first] = ids;
    if (first === undefined) toast(say(otherwise));
    else {
      select({ selected: ids });
      if (show) map.show(at(view.units, first).at);
    }
  };

  return {
    ...selection,
    selected,
    toggle,
    placing,
    offers,
    sites,
    select,
    switchTo: (name) => select({ selected, toggle: name === toggle ? undefined : name }),
    order,
    make,
    place,
    harvest,
    pickIdle: () => pick(idleWorkers(level, view), "board.noIdle"),
    pickSoldiers() {
      // The first press leaves the camera where it is, so that the player can tap a target. A second
      // press shows the soldiers.
      const army = soldiers(level, view);
      pick(army, "board.noSoldiers", army.join() === selected.join());
    },
    pickHome() {
      select({ selected: [] });
      map.show(homeOf(level, view, seat ?? 0));
    },
  };
}
