// A turn that a program plays.
import type { Rejection } from "../../engine/game.ts";
import { at } from "../../engine/json.ts";
import { type Acted, type Host, newMachine, type Outcome, run } from "../../script/machine.ts";
import { asNumber, RunError, type Value } from "../../script/values.ts";
import { perform } from "./actions.ts";
import type { Play } from "./effects.ts";
import { TAU } from "./figures.ts";
import { type Action, actionRefusal } from "./refusals.ts";
import { ask } from "./senses.ts";
import type { Body, State, Worm } from "./types.ts";
import { language } from "./words.ts";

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

function hostFor(play: Play, worm: Worm, isOver: () => boolean): Host {
  const { state, level, events } = play;
  // A refusal is free, so a loop can ask for it 500 times. It stands until something happens.
  const refused = new Map<string, Rejection>();
  return {
    name: worm.name,
    round: state.round,
    self: { ...worm },
    ask: (word, operand) => ask(state, worm, word, operand),
    show(thing) {
      const body = thing as Body;
      return body.kind === "worm" ? body.name : `${body.kind} ${body.id}`;
    },
    act(word, argument): Acted {
      const action = actionOf(word, argument);
      if (worm.ap === 0 || isOver()) return "wait";
      const refusal = refused.get(word) ?? actionRefusal(state, level, worm, action);
      if (refusal?.refused === "needs_ap") return "wait";
      if (refusal) {
        refused.set(word, refusal);
        return refusal;
      }
      const before = [worm.ap, events.length].join();
      perform(play, worm, action);
      if (before !== [worm.ap, events.length].join()) refused.clear();
      return "done";
    },
  };
}

/** Runs the program of the worm whose turn it is. It acts no more once `isOver`. */
export function runProgram(play: Play, isOver: () => boolean): Outcome {
  const { programs, worms, teams, turn } = play.state;
  const { source, machine } = at(programs, turn.worm);
  const host = hostFor(play, at(worms, turn.worm), isOver);
  return run(language.program(source), machine, host, at(teams, turn.seat).journal);
}
