// Works out what the player can do now, and why not. The buttons, the keyboard and the map all use
// these controls.
import { useMemo, useState } from "preact/hooks";
import { usePlatform } from "../../../../sdk/board/platform.ts";
import { useWarnings } from "../../../../sdk/board/side-view/controls/presses.ts";
import { explainRefusal } from "../../../../sdk/board/text/errors.ts";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { FUSE_SECONDS } from "../../rules/figures.ts";
import { sideOf } from "../../rules/physics/geometry.ts";
import { refusal, weaponRefusal } from "../../rules/refusals.ts";
import type { Command, Side, View, Weapon, Worm } from "../../rules/types.ts";
import { HANDLING } from "../../rules/weapons/kinds.ts";
import { nearestRivals } from "../../rules/world.ts";
import type { Props } from "../types.ts";
import { type AimSetting, commandOf, firstSetting, turnedTo } from "./aim.ts";
import { type Prediction, useMoves, warningFor } from "./moves.ts";

export interface Controls {
  /** This is the player's worm and its aim. It is null out of turn, and while a shot is being shown. */
  turn: { worm: Worm; setting: AimSetting } | null;
  /** This is true once the player has aimed in this turn. */
  hasAimed: boolean;
  /** After placing an explosive, the worm can only get away. */
  isRetreating: boolean;
  isChoosing: boolean;
  prediction: Prediction | null;
  setChoosing(isOpen: boolean): void;
  choose(weapon: Weapon): void;
  aim(setting: AimSetting): void;
  /** Goes on to the next length of fuse, or turns a girder. */
  adjust(): void;
  whyNot(command: Command): string | null;
  walk(side: Side, isHeld: boolean): void;
  jump(): void;
  fire(): void;
  endTurn(): void;
}

function sideOfNearestRival(view: View, worm: Worm): Side {
  const [rival] = nearestRivals(view);
  return rival && rival.x < worm.x ? -1 : 1;
}

/** `isAnimating` is true while the transition is being animated. */
export function useControls(props: Props, isAnimating: boolean): Controls {
  const { transition, level, canAct, pending, send, say } = props;
  const { view, events } = transition;
  const { playSound } = usePlatform();
  const mayGoAhead = useWarnings(view);
  const isShowingShot =
    isAnimating && events.some(({ type }) => type === "fired" || type === "turn");
  const isMine = canAct && !isShowingShot && !pending.some(({ type }) => type === "fire");
  const moves = useMoves(props, !isAnimating);
  // Aiming need not wait for the server to confirm a move.
  const world = (!moves.isHolding && moves.prediction?.world) || view;
  const worm = (isMine && world.worms[view.turn?.worm ?? -1]) || null;

  const thisTurn = `${view.round} ${view.turn?.worm}`;
  const [chosen, setChosen] = useState<{
    turn: string;
    setting: AimSetting;
    hasAimed: boolean;
  } | null>(null);
  const [choosingIn, setChoosingIn] = useState<string | null>(null);
  const current = chosen?.turn === thisTurn ? chosen : null;
  const setting = useMemo(() => {
    if (!worm) return null;
    const first = firstSetting(view, level, worm, sideOfNearestRival(view, worm));
    if (!current) return first;
    // A weapon that has been used up in this turn, such as the girder, gives way to another.
    const isUsable = !weaponRefusal(view, level, current.setting.weapon);
    return isUsable ? current.setting : { ...current.setting, weapon: first.weapon, spot: null };
  }, [view, worm, current]);
  const used = view.turn?.used;
  const isRetreating = Boolean(worm && used && HANDLING[used].next === "retreat");

  const change = (next: AimSetting, hasAimed = current?.hasAimed ?? false): void =>
    setChosen({ turn: thisTurn, setting: next, hasAimed });
  const whyNot = (command: Command): string | null => {
    const refused = worm && refusal(world, level, command);
    return worm ? refused && explainRefusal(refused, say) : say("board.waiting");
  };
  /** Returns a control that acts only in the player's turn. */
  const inTurn =
    <Args extends unknown[]>(run: (setting: AimSetting, ...args: Args) => void) =>
    (...args: Args): void =>
      setting ? run(setting, ...args) : toast(say("board.waiting"));
  const commit = (command: Command): void => {
    const why = whyNot(command);
    const isTeleport = !why && command.type === "fire" && command.weapon === "teleport";
    const warning = isTeleport ? warningFor(view, level, command, say) : null;
    if (why) toast(why);
    else if (!moves.isHolding && mayGoAhead(JSON.stringify(command), warning)) void send(command);
  };

  return {
    turn: worm && setting && { worm, setting },
    hasAimed: current?.hasAimed ?? false,
    isRetreating,
    isChoosing: worm !== null && choosingIn === thisTurn,
    prediction: moves.prediction,
    setChoosing: (isOpen) => setChoosingIn(isOpen ? thisTurn : null),
    choose: inTurn((now, weapon: Weapon) => {
      playSound("select");
      setChoosingIn(null);
      change(
        { ...now, weapon, spot: null },
        HANDLING[weapon].aim === HANDLING[now.weapon].aim && current?.hasAimed,
      );
    }),
    aim: (next) => change(next, true),
    adjust: inTurn((now) =>
      change(
        now.weapon === "girder"
          ? { ...now, tilt: (now.tilt + 30) % 180 }
          : { ...now, fuse: (now.fuse % FUSE_SECONDS.most) + 1 },
      ),
    ),
    whyNot,
    walk: inTurn((now, side: Side, isHeld: boolean) => {
      change(turnedTo(now, side));
      moves.walk(side, isHeld);
    }),
    jump: inTurn((now) => {
      change(now);
      moves.jump(sideOf(now.angle));
    }),
    fire: inTurn((now) => commit(commandOf(now))),
    endTurn: () => commit({ type: "endTurn" }),
  };
}
