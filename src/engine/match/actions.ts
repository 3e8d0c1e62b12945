// An action is any change that a seat or the host asks for, apart from joining and commands.

import { ready } from "./runner/clock.ts";
import { undo } from "./runner/commands.ts";
import { decline, endEarly, resign } from "./runner/endings.ts";
import { hurry } from "./runner/hurry.ts";
import { askForPause, pauseAs, resumeAs } from "./runner/pauses.ts";
import { skip } from "./runner/timeouts.ts";
import { identify, requireHost, requireSeat } from "./seats/access.ts";
import { addChatLine, switchChat } from "./seats/chat.ts";
import { reissue } from "./seats/holders.ts";
import {
  leave,
  replaceSeat,
  requireStarter,
  type SeatRequest,
  setTeam,
  startWithBots,
} from "./seats/lobby.ts";
import { answerClaim, answerHandover, follow } from "./seats/recovery.ts";
import { switchStandIn } from "./seats/stand-in.ts";
import type { Actor, IsPresent, Match, Step } from "./state.ts";

export type MatchAction =
  | { type: "start"; difficulty?: string }
  | { type: "replaceSeat"; seat: number; request: SeatRequest }
  | { type: "setTeam"; seat: number; team: number }
  | { type: "reissue"; seat: number; tokenHash: string }
  | { type: "undo"; basedOn?: number }
  | { type: "follow"; profile: string; code: string; hostHash: string | null }
  | { type: "answerClaim"; seat: number; number: number; approve: boolean }
  | { type: "answerHandover"; keep: boolean }
  | { type: "standIn"; on: boolean; difficulty?: string }
  | { type: "chat"; id: string; text: string }
  | { type: "switchChat" | "askForPause"; on: boolean }
  | {
      type:
        | "skip"
        | "resign"
        | "decline"
        | "end"
        | "pause"
        | "resume"
        | "hurry"
        | "leave"
        | "ready";
    };

/** Checks that the actor may do this, and returns the step. It is null if things already are as asked. */
export function act(
  match: Match,
  actor: Actor,
  action: MatchAction,
  now: number,
  isPresent: IsPresent,
): Step | null {
  switch (action.type) {
    case "start":
      requireStarter(match, actor, now, isPresent);
      return startWithBots(match, action.difficulty, now);
    case "leave":
      return leave(match, actor);
    case "resign":
      return resign(match, requireSeat(actor));
    case "decline":
      return decline(match, requireSeat(actor));
    case "undo":
      return undo(match, requireSeat(actor), action.basedOn);
    case "ready":
      return ready(match, requireSeat(actor));
    case "skip":
      return skip(match, actor, now);
    case "chat":
      return addChatLine(match, { id: action.id, seat: requireSeat(actor), text: action.text });
    case "follow": {
      const host = actor.host || identify(match, action.hostHash).host;
      return follow(match, { ...actor, host }, action.profile, action.code);
    }
    case "answerClaim":
      return answerClaim(match, actor, action, isPresent, now);
    case "answerHandover":
      return answerHandover(match, actor, action.keep);
    case "standIn":
      return switchStandIn(match, requireSeat(actor), action);
    case "askForPause":
      return askForPause(match, actor, action.on);
    case "pause":
      return pauseAs(match, actor);
    case "resume":
      return resumeAs(match, actor, now);
    default:
      requireHost(actor);
      return hostStep(match, action, now);
  }
}

function hostStep(match: Match, action: MatchAction, now: number): Step | null {
  switch (action.type) {
    case "replaceSeat":
      return replaceSeat(match, action.seat, action.request, now);
    case "setTeam":
      return setTeam(match, action.seat, action.team);
    case "reissue":
      return reissue(match, action.seat, action.tokenHash);
    case "switchChat":
      return switchChat(match, action.on);
    case "end":
      return endEarly(match);
    case "hurry":
      return hurry(match, now);
    default:
      return null;
  }
}
