// This module carries out the words of a worm's program. Each worm is a piece, and its id is the
// piece's number.
import type { Rejection } from "../../../../sdk/game/contract.ts";
import { at } from "../../../../sdk/game/json.ts";
import type { Environment, Meter, ProgramRules } from "../../../../sdk/game/programs.ts";
import { asNumber, RunError, type Value } from "../../../../sdk/game/values.ts";
import type { ActionContext } from "../actions/effects.ts";
import { perform } from "../actions/perform.ts";
import { type Action, actionRefusal, refusal } from "../actions/refusals.ts";
import { callWizard } from "../actions/wizard.ts";
import { TAU } from "../figures.ts";
import { membersOf } from "../roster.ts";
import { afterAction, teamsLeft } from "../turns.ts";
import type { Body, Command, WormsTypes } from "../types.ts";
import { everything } from "../world.ts";
import { ask } from "./queries.ts";
import { words } from "./words.ts";

/**
 * Words and actions cost this many calculations. A search looks at every object, and an action
 * looks at the terrain.
 */
const WORK = { word: 4, search: 10, perObject: 2, action: 1500, perEdge: 0.5 };

function actionOf(word: string, argument: Value): Action {
  if (word !== "turn") return { type: word } as Action;
  const angle = asNumber(word, argument);
  if (Math.abs(angle) >= TAU) throw new RunError("full_turn");
  return { type: word, angle };
}

/**
 * Returns the environment for the worm whose turn it is. Its actions wait once `isOver` returns
 * true.
 */
export function environmentOf(
  context: ActionContext,
  isOver: () => boolean,
  meter: Meter,
): Environment {
  const { state, level, events } = context;
  const worm = at(state.worms, state.turn.worm);
  // A refusal costs no AP, so a loop can repeat it 500 times. It is cached until something changes.
  const refused = new Map<string, Rejection<WormsTypes>>();
  // Listing the objects costs more than searching them, so the list is cached until the worm acts.
  let listed: Body[] | null = null;
  const bodies = (): Body[] => {
    listed ??= everything(state);
    return listed;
  };
  const actionWork =
    WORK.action + WORK.perEdge * level.edges.reduce((sum, row) => sum + row.length, 0);
  /** Actions with the same `key` are refused for the same reason. */
  const carryOut = (action: Action, key: string): "done" | "wait" | Rejection<WormsTypes> => {
    const isTurn = action.type === "turn";
    if (worm.ap === 0 || isOver()) return "wait";
    if (!isTurn && !refused.has(key))
      meter.work += actionWork * (("steps" in action && action.steps) || 1);
    const rejection = refused.get(key) ?? actionRefusal(state, level, worm, action);
    if (rejection?.refused === "needs_ap") return "wait";
    if (rejection) {
      refused.set(key, rejection);
      return rejection;
    }
    const before = [worm.ap, events.length].join();
    perform(context, worm, action);
    if (!isTurn) listed = null;
    if (before !== [worm.ap, events.length].join()) refused.clear();
    return "done";
  };
  return {
    name: worm.name,
    round: state.round,
    self: { ...worm },
    ask(word, operand) {
      meter.work +=
        word === "searchobj" ? WORK.search + WORK.perObject * bodies().length : WORK.word;
      return ask({ word, operand, world: state, figures: level.figures, bodies, self: worm });
    },
    show(object) {
      const body = object as Body;
      return body.kind === "worm" ? body.name : `${body.kind} ${body.id}`;
    },
    act: (word, argument) => carryOut(actionOf(word, argument), word),
    perform(sent) {
      const command = sent as Command;
      if (command.type === "endTurn" || command.type === "program") return "wait";
      if (command.type !== "wizard") return carryOut(command, JSON.stringify(command));
      const rejection = refusal(state, level, state.turn, command);
      if (!rejection) callWizard(context);
      listed = null;
      refused.clear();
      return rejection ?? "done";
    },
  };
}

export const programs: ProgramRules<WormsTypes> = {
  words,
  pieces: (state, seat) => membersOf(at(state.teams, seat).roster).map(({ id }) => id),
  activePiece: ({ ended, turn }, seat) => (!ended && turn.seat === seat ? turn.worm : null),
  assignment: (command) =>
    command.type === "program"
      ? { piece: command.worm, source: command.source, language: command.language }
      : null,

  play(state, _seat, { level, random, meter, run }) {
    const context: ActionContext = { state, level, random, events: [] };
    run(environmentOf(context, () => teamsLeft(state) < 2, meter));
    afterAction(context, true);
    return context.events;
  },
};
