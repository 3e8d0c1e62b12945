// Who may ask for what, apart from joining and commands.

import { identify, requireHost, requireSeat } from "./access.ts";
import { say, switchChat } from "./chat.ts";
import { skip } from "./clock.ts";
import { undo } from "./commands.ts";
import { endEarly, hurry, pause, pauser, reissue, rename, resign, resume } from "./controls.ts";
import { replaceSeat, type SeatRequest, setTeam, startWithBots } from "./lobby.ts";
import { follow, settleClaim } from "./recovery.ts";
import type { Actor, Match, Step } from "./state.ts";

export type Action =
  | { type: "start"; level?: string }
  | { type: "replaceSeat"; seat: number; request: SeatRequest }
  | { type: "setTeam"; seat: number; team: number }
  | { type: "reissue"; seat: number; tokenHash: string }
  | { type: "rename"; seat: number; name: string }
  | { type: "undo"; basedOn?: number }
  | { type: "follow"; profile: string; code: string; hostHash: string | null }
  | { type: "settleClaim"; seat: number; number: number; approve: boolean }
  | { type: "say"; id: string; text: string }
  | { type: "switchChat"; on: boolean }
  | { type: "skip" | "resign" | "end" | "pause" | "resume" | "hurry" };

/** The step that an action makes, or null where things already are as asked. */
export function act(match: Match, actor: Actor, action: Action, now: number): Step | null {
  switch (action.type) {
    case "resign":
      return resign(match, requireSeat(actor));
    case "undo":
      return undo(match, requireSeat(actor), action.basedOn);
    case "skip":
      return skip(match, actor, now);
    case "say":
      return say(match, { id: action.id, seat: requireSeat(actor), text: action.text });
    case "follow": {
      const host = actor.host || identify(match, action.hostHash).host;
      return follow(match, { seat: actor.seat, host }, action.profile, action.code);
    }
    case "settleClaim":
      return settleClaim(match, actor, action, action.approve);
    case "pause": {
      const by = pauser(match, actor);
      return match.state.pausedBy === by ? null : pause(match, by);
    }
    case "resume":
      pauser(match, actor);
      return match.state.status === "paused" ? resume(match, now) : null;
    default:
      requireHost(actor);
      return hostStep(match, action, now);
  }
}

function hostStep(match: Match, action: Action, now: number): Step | null {
  switch (action.type) {
    case "start":
      return startWithBots(match, action.level, now);
    case "replaceSeat":
      return replaceSeat(match, action.seat, action.request, now);
    case "setTeam":
      return setTeam(match, action.seat, action.team);
    case "reissue":
      return reissue(match, action.seat, action.tokenHash);
    case "rename":
      return rename(match, action.seat, action.name);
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
