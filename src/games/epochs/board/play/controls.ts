// Keeps what the player has selected, and turns that selection into commands.
import { useMemo, useState } from "preact/hooks";
import { explainRefusal } from "../../../../sdk/board/text/errors.ts";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { clone } from "../../../../sdk/game/json.ts";
import { perform } from "../../rules/commands/perform.ts";
import { refusal } from "../../rules/commands/refusals.ts";
import { ownTower, towersOf } from "../../rules/economy/towers.ts";
import { STANDING_ORDERS } from "../../rules/figures.ts";
import type { Command, Level, View } from "../../rules/types.ts";
import type { Props, Say } from "../types.ts";
import { type Aim, type AimedCommand, aimedCommand, type Share, stopsBreeding } from "./aiming.ts";
import { crewOf, type Job, menAt, moveMen, type Site } from "./jobs.ts";
import { type Offer, offersOf } from "./offers.ts";

interface Selection {
  sector: number | null;
  aim: Aim | null;
  share: Share;
  showsDetails: boolean;
}

export interface Controls extends Selection {
  board: Props;
  /** The pending commands have already been applied to this view. */
  view: View;
  level: Level;
  say: Say;
  /** This is the selected tower, if it is the player's own. */
  site: Site | null;
  /** These are the offers of each of the player's towers. */
  offers: Map<number, Offer[]>;
  /** This is the command of the aim, once it has a target. */
  aimed: AimedCommand | null;
  /** The aim can have these targets. */
  targets: number[];
  pick(change: Partial<Selection>): void;
  /** Selects a sector, and brings it into sight. */
  show(sector: number): void;
  tap(sector: number | null): void;
  /** Ends a drag. An order that would leave a tower without men to breed waits for a confirmation. */
  drop(to: number | null): void;
  why(command: Command): string | null;
  order(...commands: Command[]): void;
  moveMen(from: Job, to: Job): void;
  startAim(): void;
  switchAutomatic(): void;
  /** Shows the next tower, and prefers one that has offers. */
  nextTower(): void;
}

function predictView({ transition, pending, seat, level }: Props): View {
  if (seat === null || pending.length === 0) return transition.view;
  const view = clone(transition.view);
  for (const command of pending) {
    if (!refusal(view, seat, command, level)) perform(view, seat, command, level);
  }
  return view;
}

export function isAutomatic({ tower }: Site): boolean {
  return STANDING_ORDERS.every((duty) => tower.inside.duties[duty]);
}

export function useControls(board: Props, lookAt: (sector: number) => void): Controls {
  const { level, seat, say, transition, pending, watching } = board;
  const view = useMemo(() => predictView(board), [transition.view, ...pending, pending.length]);
  const offers = useMemo(
    () =>
      new Map(
        towersOf(view, watching ? null : seat).map(([sector, tower]) => [
          sector,
          offersOf({ view, level, sector, tower }),
        ]),
      ),
    [view, watching],
  );
  const [selection, setSelection] = useState<Selection>({
    sector: null,
    aim: null,
    share: 0.5,
    showsDetails: false,
  });
  const pick = (change: Partial<Selection>): void => setSelection((old) => ({ ...old, ...change }));
  const towers = [...offers.keys()];
  const start = view.seats[seat ?? -1]?.start;
  const sector = selection.sector ?? towers.find((id) => id === start) ?? towers[0] ?? null;
  const here = view.sectors[sector ?? -1];
  const tower = watching ? null : ownTower(here, seat);
  const site = tower && sector !== null ? { view, level, sector, tower } : null;
  const army = !watching && here?.armies[seat ?? -1];
  const aim = (selection.aim?.type === "move" ? army : tower) ? selection.aim : null;
  const aimedAt = (to: number | null): AimedCommand | null =>
    aim && sector !== null && to !== null
      ? aimedCommand(view, level, sector, { ...aim, to }, selection.share)
      : null;

  const why = (command: Command): string | null => {
    if (seat === null || !board.canAct) return say("board.cannotAct");
    const refused = refusal(view, seat, command, level);
    return refused && explainRefusal(refused, say);
  };
  /** Later commands may depend on the first, so only that one is checked here. */
  const order = (...commands: Command[]): void => {
    const reason = commands[0] && why(commands[0]);
    if (reason) toast(reason);
    else for (const command of commands) void board.send(command);
    if (!reason) pick({ aim: null });
  };
  const show = (id: number): void => {
    pick({ sector: id, aim: null });
    lookAt(id);
  };

  return {
    ...selection,
    sector,
    aim,
    board,
    view,
    level,
    say,
    site,
    offers,
    aimed: aimedAt(aim?.to ?? null),
    targets: [...level.sectors.keys()].filter((to) => {
      const command = to !== sector && aimedAt(to);
      return command && !why(command);
    }),
    pick,
    show,
    why,
    order,
    tap(to) {
      const command = aimedAt(to);
      if (to === null || (aim && to === sector)) pick({ aim: null });
      else if (view.phase === "choosing" && !watching) order({ type: "choose", sector: to });
      else if (!aim || !command) pick({ sector: to, aim: null });
      else if (aim.to === to || why(command)) order(command);
      else pick({ aim: { ...aim, to } });
    },
    drop(to) {
      const command = to === sector ? null : aimedAt(to);
      if (command && aim && !why(command) && stopsBreeding(view, command)) {
        pick({ aim: { ...aim, to } });
        return;
      }
      if (command) order(command);
      pick({ aim: null });
    },
    moveMen(from, to) {
      const commands = site ? moveMen(site, from, to) : [];
      if (commands.length > 0) order(...commands);
      else if (site && from !== to) {
        const men = from === "idle" ? crewOf(site.tower) : menAt(site.tower, from);
        toast(say(men === 0 && to !== "idle" ? "job.nobody" : `job.${to}.none`));
      }
    },
    startAim() {
      if (tower || army) pick({ sector, aim: { type: tower ? "deploy" : "move", to: null } });
    },
    switchAutomatic() {
      if (!site) return;
      const on = !isAutomatic(site);
      order(
        ...STANDING_ORDERS.map(
          (duty): Command => ({ type: "automate", sector: site.sector, duty, on }),
        ),
      );
      toast(say(on ? "duty.on" : "duty.off"));
    },
    nextTower() {
      const inTurn = [
        ...towers.filter((id) => id > (sector ?? -1)),
        ...towers.filter((id) => id < (sector ?? -1)),
      ];
      const next = inTurn.find((id) => offers.get(id)?.length) ?? inTurn[0] ?? towers[0];
      if (next !== undefined) show(next);
    },
  };
}
