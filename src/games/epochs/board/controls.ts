// What the player has picked, and the orders that follow from it.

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
const KITS = { best: ARMS, air: AIRCRAFT, unarmed: ["unarmed"] } satisfies Record<string, Arm[]>;

/** An order that still needs its goal, or to be confirmed. */
export interface Aim {
  type: "deploy" | "move" | "launch";
  to: number | null;
}

interface Picks {
  sector: number | null;
  tab: Tab;
  aim: Aim | null;
  /** Of the men at hand, so that it holds while they breed. */
  share: number;
  kit: keyof typeof KITS;
}

export interface Controls extends Picks {
  board: Props;
  /** With the pending commands carried out. */
  view: View;
  level: Level;
  say: Say;
  /** The sectors on the way to what is aimed at, that one included. */
  route: number[];
  pick(change: Partial<Picks>): void;
  tap(sector: number | null): void;
  why(command: Command): string | null;
  order(command: Command): void;
  /** The men that a `deploy` or `move` from the picked sector would take. */
  troops(type: Aim["type"]): Troops;
  aimedAt(to: number): Command | null;
}

function foresee({ scene, pending, seat, level }: Props): View {
  if (seat === null || pending.length === 0) return scene.view;
  const view = clone(scene.view);
  for (const command of pending) {
    if (!refusal(view, seat, command, level)) perform(view, seat, command, level);
  }
  return view;
}

export function useControls(board: Props): Controls {
  const { level, seat, say, scene, pending } = board;
  const view = useMemo(() => foresee(board), [scene.view, ...pending, pending.length]);
  const [picks, setPicks] = useState<Picks>({
    sector: null,
    tab: "research",
    aim: null,
    share: 0.5,
    kit: "best",
  });
  const pick = (change: Partial<Picks>): void => setPicks((old) => ({ ...old, ...change }));
  const sector = picks.sector ?? towersOf(view, seat)[0]?.[0] ?? null;
  const here = sector === null ? undefined : view.sectors[sector];
  const tower = ownTower(here, seat);
  const army = here?.armies[seat ?? -1];
  const aim = (picks.aim?.type === "move" ? army : tower) ? picks.aim : null;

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
          ([arm]) => picks.kit !== "air" || AIRCRAFT.some((craft) => craft === arm),
        ),
      );
    if (!tower) return {};
    return bestTroops(
      tower.inside,
      Math.round(tower.inside.men * picks.share),
      level,
      KITS[picks.kit],
    );
  };
  const aimedAt = (to: number): Command | null => {
    if (!aim || sector === null) return null;
    // A whole army is not counted out, since it may lose men before the order arrives.
    const whole = aim.type === "move" && picks.kit !== "air";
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
        kit: picks.kit === "air" && !hasAircraft ? "best" : picks.kit,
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
    ...picks,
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
