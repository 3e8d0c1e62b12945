// Chooses the tip above the controls: what a mode does, what a wish lacks, or what is worth doing next.
import { at } from "../../../sdk/game/json.ts";
import { countersOf } from "../rules/damage.ts";
import { STARTING_WORKERS, walks } from "../rules/economy/tree.ts";
import type { Me, View } from "../rules/types.ts";
import { kindOf, ownedBy, productions } from "../rules/units.ts";
import type { Controls } from "./controls.ts";
import { alliesOf, describeCell, explainLack, goalOf, goalProgress, nameOf } from "./describe.ts";
import { housing, isReady, type Remedy, remediesFor, sourceOf } from "./offers.ts";
import { idleWorkers } from "./orders.ts";
import type { Props } from "./types.ts";

/** The goal is shown for this many ticks, and the first steps for that many. */
const GOAL_TICKS = 20;
const TUTORIAL_TICKS = 120;
/** A house is suggested when there is room for no more than this many. */
const SPARE_ROOM = 1;

export interface Tip {
  text: string;
  /** Each of these gets a button. */
  remedies?: Remedy[];
  /** The tip has a button that ends what it describes. */
  closes?: boolean;
}

/** Returns the tip about what the player has just chosen. */
function answer(
  props: Props,
  view: View,
  me: Me,
  { placing, toggle, wanted, inspected, offers }: Controls,
): Tip | undefined {
  const { level, say } = props;
  const name = (kind: number): string => nameOf(kindOf(level, { kind }), say);
  if (placing !== undefined) return { text: say("hint.place", { unit: name(placing) }) };
  const offer = offers.find(({ kind }) => kind === wanted);
  if (offer && isReady(offer))
    return {
      text: say("hint.ready", { unit: name(offer.kind) }),
      remedies: [{ make: offer.kind }],
      closes: true,
    };
  if (offer)
    return {
      text: say("hint.lacks", { unit: name(offer.kind), lack: explainLack(level, me, offer, say) }),
      remedies: remediesFor(level, view, me, offers, offer),
      closes: true,
    };
  if (toggle) return { text: say(`hint.${toggle}`), closes: true };
  if (inspected === undefined) return undefined;
  const unit = Object.values(view.units).find(
    (one) => one.at === inspected && walks(kindOf(level, one)),
  );
  const counters = unit ? countersOf(level, unit.kind) : [];
  const weakness =
    counters.length > 0
      ? ` · ${say("note.beatenBy", { units: counters.map(name).join(", ") })}`
      : "";
  return { text: describeCell(view, inspected, props) + weakness, closes: true };
}

/** Returns the most pressing thing that the village needs. */
function advice(props: Props, view: View, me: Me, { offers }: Controls): Tip | undefined {
  const { level, say } = props;
  const progress = goalProgress(level, view, me, say);
  const short = me.short.indexOf(true);
  if (short >= 0) {
    const source = sourceOf(level, view, offers, short);
    return {
      text: say("hint.short", { resource: nameOf(at(level.economy.resources, short), say) }),
      remedies: source && [source],
    };
  }
  const idle = idleWorkers(level, view).filter(
    (id) => kindOf(level, at(view.units, id)).harvests.length > 0,
  ).length;
  if (idle > 0)
    return {
      text: [
        ...(view.tick < GOAL_TICKS
          ? [progress ?? goalOf(level, say), alliesOf(props, me.seat) ?? []].flat()
          : []),
        say("hint.idle", { count: idle }),
      ].join(" "),
    };

  const house = housing(level, offers);
  const isFull = me.population && me.population.room - me.population.used <= SPARE_ROOM;
  const isHousing = offers.some((offer) => offer.onOrder > 0 && kindOf(level, offer).houses > 0);
  if (house && isFull && !isHousing) return { text: say("hint.full"), remedies: [house] };
  const age = offers.find((offer) => isReady(offer) && kindOf(level, offer).behaviour === "age");
  if (age) return { text: say("hint.age"), remedies: [{ make: age.kind }] };
  if (progress) return { text: progress };
  if (view.tick > TUTORIAL_TICKS) return undefined;

  const own = ownedBy(view.units, me.seat);
  const worker = offers.find(
    (offer) => isReady(offer) && kindOf(level, offer).behaviour === "worker",
  );
  const people = own.filter((unit) => walks(kindOf(level, unit)));
  if (worker && worker.onOrder === 0 && people.length <= STARTING_WORKERS)
    return { text: say("hint.hire"), remedies: [{ make: worker.kind }] };
  const hasBuilt = own.some((unit) =>
    walks(kindOf(level, unit)) ? productions(unit).length > 0 : !kindOf(level, unit).root,
  );
  return hasBuilt ? undefined : { text: say("hint.build") };
}

export function tipFor(props: Props, view: View, me: Me, controls: Controls): Tip | undefined {
  return (
    answer(props, view, me, controls) ??
    (controls.selected.length === 0 && props.canAct ? advice(props, view, me, controls) : undefined)
  );
}
