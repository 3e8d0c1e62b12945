// Keeps what the player has selected, and turns that selection into commands.

import { useMemo, useState } from "preact/hooks";
import { explainRefusal } from "../../../sdk/board/text/errors.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { at, clone } from "../../../sdk/game/json.ts";
import { perform } from "../rules/commands/perform.ts";
import { refusal } from "../rules/commands/refusals.ts";
import { counts } from "../rules/counts.ts";
import { ownTower, towersOf } from "../rules/economy/towers.ts";
import { ARMS, type Arm } from "../rules/figures.ts";
import { AIRCRAFT, bestTroops } from "../rules/military/forces.ts";
import { routeOf } from "../rules/military/marches.ts";
import type { Command, Level, Troops, View } from "../rules/types.ts";
import type { Props, Say } from "./types.ts";

export const TABS = ["research", "army", "work", "defence"] as const;
export type Tab = (typeof TABS)[number];
const LOADOUTS = { best: ARMS, air: AIRCRAFT, unarmed: ["unarmed"] } satisfies Record<
  string,
  Arm[]
>;

/** An aim is an order that still needs a target or a confirmation. */
export interface Aim {
  type: "deploy" | "move" | "launch";
  to: number | null;
}

interface Selection {
  sector: number | null;
  tab: Tab;
  aim: Aim | null;
  /**
   * This is the part of the idle men to send. It is a fraction, so that it still applies as their
   * number grows.
   */
  armyFraction: number;
  loadout: keyof typeof LOADOUTS;
}

export interface Controls extends Selection {
  board: Props;
  /** The pending commands have already been applied to this view. */
  view: View;
  level: Level;
  say: Say;
  /** These are the sectors on the way to the target, including the target. */
  route: number[];
  pick(change: Partial<Selection>): void;
  tap(sector: number | null): void;
  why(command: Command): string | null;
  order(command: Command): void;
  /** Returns the men that a `deploy` or `move` from the selected sector would take. */
  troops(type: Aim["type"]): Troops;
  aimedAt(to: number): Command | null;
}

function predictView({ transition, pending, seat, level }: Props): View {
  if (seat === null || pending.length === 0) return transition.view;
  const view = clone(transition.view);
  for (const command of pending) {
    if (!refusal(view, seat, command, level)) perform(view, seat, command, level);
  }
  return view;
}

export function useControls(board: Props): Controls {
  const { level, seat, say, transition, pending } = board;
  const view = useMemo(() => predictView(board), [transition.view, ...pending, pending.length]);
  const [selection, setSelection] = useState<Selection>({
    sector: null,
    tab: "research",
    aim: null,
    armyFraction: 0.5,
    loadout: "best",
  });
  const pick = (change: Partial<Selection>): void => setSelection((old) => ({ ...old, ...change }));
  const sector = selection.sector ?? towersOf(view, seat)[0]?.[0] ?? null;
  const here = sector === null ? undefined : view.sectors[sector];
  const tower = ownTower(here, seat);
  const army = here?.armies[seat ?? -1];
  const aim = (selection.aim?.type === "move" ? army : tower) ? selection.aim : null;

  const why = (command: Command): string | null => {
    if (seat === null || !board.canAct) return say("board.cannotAct");
    const refused = refusal(view, seat, command, level);
    return refused && explainRefusal(refused, say);
  };
  const order = (command: Command): void => {
    const reason = why(command);
    if (reason) {
      toast(reason);
      return;
    }
    void board.send(command);
    // Without this, the panel would jump to a new tower that comes earlier in the list.
    pick({ aim: null, sector: command.type === "choose" ? null : sector });
  };
  const troops = (type: Aim["type"]): Troops => {
    if (type === "move")
      return Object.fromEntries(
        counts(army ?? {}).filter(
          ([arm]) => selection.loadout !== "air" || AIRCRAFT.some((craft) => craft === arm),
        ),
      );
    if (!tower) return {};
    return bestTroops(
      tower.inside,
      Math.round(tower.inside.men * selection.armyFraction),
      level,
      LOADOUTS[selection.loadout],
    );
  };
  const aimedAt = (to: number): Command | null => {
    if (!aim || sector === null) return null;
    // A command for a whole army lists no troops, because the army may lose men before the command
    // arrives.
    const whole = aim.type === "move" && selection.loadout !== "air";
    if (aim.type === "launch") return { type: "launch", sector, to };
    return whole
      ? { type: "move", sector, to }
      : { type: aim.type, sector, to, troops: troops(aim.type) };
  };
  const tap = (to: number | null): void => {
    const command = to === null ? null : aimedAt(to);
    if (to === null) pick({ aim: null });
    else if (view.phase === "choosing" && !board.watching) order({ type: "choose", sector: to });
    else if (!aim || !command) {
      const hasAircraft = AIRCRAFT.some(
        (craft) => at(view.sectors, to).tower?.inside?.items[craft],
      );
      pick({
        sector: to,
        aim: null,
        loadout: selection.loadout === "air" && !hasAircraft ? "best" : selection.loadout,
      });
    } else if (aim.to === to || why(command)) order(command);
    else pick({ aim: { ...aim, to } });
  };
  const route = (): number[] => {
    if (seat === null || sector === null || !aim || aim.to === null) return [];
    if (aim.type === "launch") return [aim.to];
    return routeOf(view, level, { seat, from: sector, to: aim.to, troops: troops(aim.type) });
  };
  return {
    ...selection,
    sector,
    aim,
    route: route(),
    board,
    view,
    level,
    say,
    pick,
    tap,
    why,
    order,
    troops,
    aimedAt,
  };
}
