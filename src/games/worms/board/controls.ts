// Works out what the player can do now, and why not. The panel, the keyboard and the map all use
// these controls.

import { useMemo, useState } from "preact/hooks";
import { useWarnings } from "../../../sdk/board/side-view/controls/presses.ts";
import { explainRefusal } from "../../../sdk/board/text/errors.ts";
import { announce, toast } from "../../../sdk/board/ui/toasts.tsx";
import { facing, foodAt, refusal } from "../rules/actions/refusals.ts";
import { bearing, distanceBetween, wrapped } from "../rules/physics/geometry.ts";
import type { Command } from "../rules/schemas.ts";
import type { Point, Worm } from "../rules/types.ts";
import { all } from "../rules/world.ts";
import { fireNote } from "./describe.ts";
import { type Forecast, forecastOf, routeOf, type Side, walkHeadingOf } from "./forecast.ts";
import type { Props } from "./types.ts";
import { useWalking, type Walking } from "./walking.ts";
import { eatingWarning, walkingWarning } from "./warnings.ts";

export type TurnAction = "fire" | "jump" | "eat" | "wizard" | "endTurn";

const ACTION_KEYS: Record<string, TurnAction> = {
  f: "fire",
  j: "jump",
  e: "eat",
  w: "wizard",
  n: "endTurn",
};
const AIM_STEP = { coarse: 0.07, fine: 0.01 };

export interface WalkControl {
  why: string | null;
  turnCost: number;
  start(held: boolean): void;
}

export interface Controls extends Pick<Walking, "walk" | "shownFrom"> {
  /** This is the worm that the player is moving, or null while they wait. */
  worm: Worm | null;
  forecast: Forecast | null;
  /** This is true once the player has aimed in this turn. */
  aiming: boolean;
  /** This is true if the worm has too few AP to fire. */
  tooFewAp: boolean;
  /**
   * This is true while a command is pending. The view is about to change, so further commands are
   * ignored.
   */
  busy: boolean;
  aimAt(point: Point): void;
  whyNot(action: TurnAction): string | null;
  act(action: TurnAction): void;
  walkControl(side: Side): WalkControl;
  onKey(event: KeyboardEvent): boolean;
}

export function useControls({
  transition: { view },
  level,
  canAct,
  pending,
  send,
  say,
}: Props): Controls {
  const { turn } = view;
  const worm = (canAct && turn && view.worms[turn.worm]) || null;
  const thisTurn = `${view.round} ${turn?.worm}`;
  const [aim, setAim] = useState<{ turn: string; heading: number; target?: number } | null>(null);
  const aiming = aim?.turn === thisTurn;
  const heading = aiming ? aim.heading : (worm?.heading ?? 0);
  const { walk, shownFrom, start } = useWalking(view, send);
  const mayGoAhead = useWarnings(view);
  const busy = pending.length > 0 || walk !== null;
  const forecast = useMemo(
    () => worm && forecastOf(view, level, worm, heading),
    [view, worm, heading],
  );
  const walkHeadings = useMemo(() => new Map<Side, number | null>(), [view, worm]);
  const walkHeading = (side: Side): number | null => {
    if (worm && !walkHeadings.has(side))
      walkHeadings.set(side, walkHeadingOf(view, level, worm, side));
    return walkHeadings.get(side) ?? null;
  };

  const commandOf = (type: TurnAction): Command =>
    type === "fire" || type === "jump" ? { type, heading } : { type };
  const reason = (command: Command): string | null => {
    if (!worm || !turn) return say("board.waiting");
    const refused = refusal(view, level, turn, command);
    return refused && explainRefusal(refused, say);
  };
  const whyNot = (action: TurnAction): string | null => {
    if (action === "jump" && forecast?.jump?.fatal) return say("board.jump.fatal");
    if (action === "eat" && worm && foodAt(view, worm).length === 0) return say("board.eat.none");
    return reason(commandOf(action));
  };
  const act = (action: TurnAction): void => {
    const why = whyNot(action);
    const warning = worm && action === "eat" ? eatingWarning(view, level, worm) : null;
    if (why) toast(why);
    else if (!busy && mayGoAhead(action, warning && say(warning))) void send(commandOf(action));
  };

  const walkControl = (side: Side): WalkControl => {
    const along = walkHeading(side);
    if (!worm || along === null) {
      const why =
        reason({ type: "move", heading: side > 0 ? 0 : Math.PI }) ?? say("board.walk.fatal");
      return { why, turnCost: 0, start: () => toast(why) };
    }
    return {
      why: null,
      turnCost: worm.ap - facing(worm, along).ap,
      start(held) {
        const route = routeOf(view, level, worm, along);
        const warning = walkingWarning(route);
        if (busy || !mayGoAhead(`walk ${side}`, warning && say(warning))) return;
        setAim(null);
        start(view, route, held);
      },
    };
  };

  /** Aims, and announces where the shot would go for a player who cannot see its path. */
  const aimByKey = (me: Worm, to: number, target?: Worm): void => {
    setAim({ turn: thisTurn, heading: wrapped(to), target: target?.id });
    const degrees = Math.round((wrapped(to) * 180) / Math.PI);
    const spoken = [
      target &&
        say("board.target", {
          name: target.name,
          hp: target.hp,
          metres: distanceBetween(me, target).toFixed(1),
        }),
      say("board.heading", { degrees }),
      fireNote(view, forecastOf(view, level, me, to), say),
    ];
    announce(spoken.filter(Boolean).join(" "));
  };
  const onKey = ({ key, shiftKey, repeat }: KeyboardEvent): boolean => {
    if (!worm) return false;
    const action = ACTION_KEYS[key.toLowerCase()];
    if (key === "ArrowUp" || key === "ArrowDown") {
      const leftward = (key === "ArrowUp") === Math.cos(heading) >= 0;
      aimByKey(worm, heading + (leftward ? 1 : -1) * AIM_STEP[shiftKey ? "fine" : "coarse"]);
    } else if (key === "ArrowLeft" || key === "ArrowRight") {
      if (!repeat) walkControl(key === "ArrowLeft" ? -1 : 1).start(true);
    } else if (key.toLowerCase() === "t") {
      const enemies = all(view, "worm")
        .filter(({ seat }) => seat !== worm.seat)
        .sort((a, b) => distanceBetween(a, worm) - distanceBetween(b, worm));
      const last = aiming ? enemies.findIndex(({ id }) => id === aim.target) : -1;
      const target = enemies[(last + 1) % enemies.length];
      if (target) aimByKey(worm, bearing(worm, target), target);
    } else if (!action) return false;
    else act(action);
    return true;
  };

  const aimAt = (point: Point): void => {
    if (worm && distanceBetween(worm, point) > worm.radius)
      setAim({ turn: thisTurn, heading: bearing(worm, point) });
  };
  const tooFewAp = worm !== null && worm.ap < level.figures.apToFire;
  return {
    worm,
    forecast,
    aiming,
    tooFewAp,
    busy,
    walk,
    shownFrom,
    aimAt,
    whyNot,
    act,
    walkControl,
    onKey,
  };
}
