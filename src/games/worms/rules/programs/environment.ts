// This module carries out the words of a worm's program. Each worm is a piece, and its id is the
// piece's number.
import type { Rejection } from "../../../../sdk/game/contract.ts";
import { at } from "../../../../sdk/game/json.ts";
import type {
  ActionResult,
  Environment,
  Meter,
  ProgramRules,
} from "../../../../sdk/game/programs.ts";
import { asNumber, RunError, type Value } from "../../../../sdk/game/values.ts";
import type { ActionContext } from "../actions/effects.ts";
import { perform } from "../actions/perform.ts";
import { type Action, actionRefusal } from "../actions/refusals.ts";
import { TAU } from "../figures.ts";
import { membersOf } from "../roster.ts";
import { afterAction, teamsLeft } from "../turns.ts";
import type { Body, WormsTypes } from "../types.ts";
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
    act(word, argument): ActionResult {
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
      perform(context, worm, action);
      if (word !== "turn") listed = null;
      if (before !== [worm.ap, events.length].join()) refused.clear();
      return "done";
    },
  };
}

export const programs: ProgramRules<WormsTypes> = {
  words,
  pieces: (state, seat) => membersOf(at(state.teams, seat).roster).map(({ id }) => id),
  activePiece: ({ ended, turn }, seat) => (!ended && turn.seat === seat ? turn.worm : null),
  assignment: (command) =>
    command.type === "program" ? { piece: command.worm, source: command.source } : null,

  play(state, _seat, { level, random, meter, run }) {
    const context: ActionContext = { state, level, random, events: [] };
    run(environmentOf(context, () => teamsLeft(state) < 2, meter));
    afterAction(context, true);
    return context.events;
  },
};
