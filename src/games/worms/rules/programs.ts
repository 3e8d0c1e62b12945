// A turn that a program plays.

import {
  type Acted,
  type Host,
  newMachine,
  type Outcome,
  run,
} from "../../../programs/script/machine.ts";
import { asNumber, RunError, type Value } from "../../../programs/script/values.ts";
import type { Rejection } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { perform } from "./actions.ts";
import type { Play } from "./effects.ts";
import { TAU } from "./figures.ts";
import { type Action, actionRefusal } from "./refusals.ts";
import { ask } from "./senses.ts";
import type { Body, State, Worm } from "./types.ts";
import { language } from "./words.ts";
import { everything } from "./world.ts";

/** What words and actions cost, in calculations. A search looks at every object, and an action at terrain. */
const WORK = { word: 4, search: 10, perObject: 2, action: 1500, perEdge: 0.5 };

export function setProgram(state: State, worm: number, source: string | null): void {
  if (source === null) delete state.programs[worm];
  else state.programs[worm] = { source, machine: newMachine() };
}

function actionOf(word: string, argument: Value): Action {
  if (word !== "turn") return { type: word } as Action;
  const angle = asNumber(word, argument);
  if (Math.abs(angle) >= TAU) throw new RunError("full_turn");
  return { type: word, angle };
}

function hostFor(play: Play, worm: Worm, isOver: () => boolean, meter: Host["meter"]): Host {
  const { state, level, events } = play;
  // A refusal is free, so a loop can ask for it 500 times. It stands until something happens.
  const refused = new Map<string, Rejection>();
  // Listing the objects costs more than searching them, so the list stands until the worm acts.
  let listed: Body[] | null = null;
  const bodies = (): Body[] => {
    listed ??= everything(state);
    return listed;
  };
  const actionWork =
    WORK.action + WORK.perEdge * level.edges.reduce((sum, row) => sum + row.length, 0);
  return {
    meter,
    name: worm.name,
    round: state.round,
    self: { ...worm },
    ask(word, operand) {
      meter.work +=
        word === "searchobj" ? WORK.search + WORK.perObject * bodies().length : WORK.word;
      return ask({ word, operand, world: state, bodies, self: worm });
    },
    show(thing) {
      const body = thing as Body;
      return body.kind === "worm" ? body.name : `${body.kind} ${body.id}`;
    },
    act(word, argument): Acted {
      const action = actionOf(word, argument);
      if (worm.ap === 0 || isOver()) return "wait";
      if (word !== "turn" && !refused.has(word)) meter.work += actionWork;
      const refusal = refused.get(word) ?? actionRefusal(state, level, worm, action);
      if (refusal?.refused === "needs_ap") return "wait";
      if (refusal) {
        refused.set(word, refusal);
        return refusal;
      }
      const before = [worm.ap, events.length].join();
      perform(play, worm, action);
      if (word !== "turn") listed = null;
      if (before !== [worm.ap, events.length].join()) refused.clear();
      return "done";
    },
  };
}

/** Runs the program of the worm whose turn it is. It acts no more once `isOver`. */
export function runProgram(play: Play, isOver: () => boolean, meter = { work: 0 }): Outcome {
  const { programs, worms, teams, turn } = play.state;
  const { source, machine } = at(programs, turn.worm);
  const host = hostFor(play, at(worms, turn.worm), isOver, meter);
  return run(language.program(source), machine, host, at(teams, turn.seat).journal);
}
