// What a match does for a caller, whether the call came by request or by socket.

import { identify, requireSeat } from "../../engine/match/access.ts";
import { type Action, act } from "../../engine/match/actions.ts";
import { chargeActor, chargePupils, payerOf } from "../../engine/match/allowances.ts";
import { strike } from "../../engine/match/clock.ts";
import { checkReady, earlierAnswer, playCommand } from "../../engine/match/commands.ts";
import { nextDeadline } from "../../engine/match/deadlines.ts";
import { viewerKey } from "../../engine/match/replies.ts";
import type { Actor, Match, Step } from "../../engine/match/state.ts";
import { playSlice } from "../../engine/match/turns.ts";
import type { CommandRequest, MatchReply, Update } from "../../engine/protocol.ts";
import { validate } from "../../engine/validate.ts";
import { logFault } from "../logging.ts";
import { Preparation } from "../preparation.ts";
import type { Throttle } from "../throttle.ts";
import type { Audience, Listener } from "./audience.ts";
import type { Room } from "./room.ts";
import { Ticker } from "./ticker.ts";

/** An alarm this little ahead of its deadline counts as on time; setting it again would cost a row. */
const EARLY_MS = 20;
/** One alarm of a hurried match takes this many ticks, or fewer if its programs cost this much. */
const HURRIED = { ticks: 4, work: 500_000 };
/** Setting the alarm for a step of the server's, and for what follows it. */
const ALARM_ROWS = 2;

export class Desk {
  readonly room: Room;
  readonly #audience: Audience;
  readonly #throttle: Throttle;
  readonly #ticker = new Ticker();
  readonly #preparation = new Preparation();

  constructor(room: Room, audience: Audience, throttle: Throttle) {
    this.room = room;
    this.#audience = audience;
    this.#throttle = throttle;
  }

  /** Names the caller, and counts them as present. */
  admit(tokenHash: string | null): Listener {
    const actor = identify(this.room.match, tokenHash);
    this.#audience.notice(actor);
    this.#ticker.notice(this.room, actor);
    return { ...actor, tokenHash, key: viewerKey(this.room.match, actor) };
  }

  /** Counts a request that costs work against the caller's rate. */
  charge(caller: Listener): void {
    this.#throttle.spend(caller.host ? "host" : caller.claimed ? payerOf(caller) : caller.key);
  }

  /** Stores a step at the cost of whoever asked for it. */
  commit(actor: Actor, step: Step): void {
    this.room.commit(chargeActor(this.room.match, actor, step, Date.now()));
  }

  act(caller: Listener, action: Action): void {
    const { match } = this.room;
    const step = act(match, caller, action, Date.now(), this.#audience.present(match));
    if (step) this.commit(caller, step);
  }

  /** The seat's version after the command: at once in a turn-based match, else with the next tick. */
  command(caller: Listener, request: CommandRequest): number | Promise<number> {
    const seat = requireSeat(caller);
    const { match } = this.room;
    const command = validate(match.game.commands, request.command, "invalid_command");
    const order = { seat, id: request.id, command };
    const earlier = earlierAnswer(match, order);
    if (earlier !== null) return earlier;
    checkReady(match, seat, request.basedOn, command);
    if (match.game.realTime) return this.#ticker.enqueue(order);
    this.commit(caller, playCommand(match, order));
    return this.room.version(caller.key);
  }

  legal({ seat, key }: Listener): unknown[] {
    const { game, state, level } = this.room.match;
    const reply = this.room.reply(key);
    if (seat === null || state.status !== "playing" || state.seats[seat]?.resigned) return [];
    return game.realTime || reply.awaiting.includes(seat) ? game.legal(reply.view, level) : [];
  }

  /** What takes a client from version `after` to the present. */
  updates({ key }: Listener, after: number | undefined): Update[] {
    const missed =
      after === undefined ? null : this.#audience.since(key, after, this.room.version(key));
    return missed ?? [{ type: "full", match: this.room.reply(key) }];
  }

  async read(caller: Listener, after: number | undefined): Promise<MatchReply> {
    if (after === this.room.version(caller.key)) {
      await new Promise<void>((resolve) => {
        const end = this.#audience.hold(caller, () => end(), resolve);
      });
      // The seat may have been reissued meanwhile.
      identify(this.room.match, caller.tokenHash);
    }
    return this.room.reply(caller.key);
  }

  /** Does what the alarm was set for, if it is due. True if the match has expired. */
  runDeadline(): boolean {
    const { room } = this;
    const { task, at } = nextDeadline(room.match, room.hasReplay);
    if (at > Date.now() + EARLY_MS) return false;
    if (task === "tick") this.#tick();
    else if (task === "clock") this.#serverCommit()(strike(room.match, Date.now()));
    else if (task === "dropReplay") room.dropReplay();
    else if (task === "serverTurn")
      playSlice(room.match, this.#serverCommit(), (error) => logFault("bot", error));
    return task === "expire";
  }

  /** Follows every entry into the object. Returns when the alarm is next needed. */
  settle(): number {
    const { room } = this;
    this.#ticker.sweep(room);
    this.#audience.wakeOnPing(room.match.state.pausedBy === "absence");
    return nextDeadline(room.match, room.hasReplay).at;
  }

  /** Stores the steps of one alarm. The first also pays for the alarm. */
  #serverCommit(): (step: Step) => Match {
    let rows = 1 + ALARM_ROWS;
    return (step) => {
      const charged = chargePupils(this.room.match, step, rows, Date.now());
      rows = 1;
      return this.room.commit(charged);
    };
  }

  #tick(): void {
    const { game, state } = this.room.match;
    if (!this.#preparation.isDone(game, state.play?.state)) return;
    let work = 0;
    for (let left = state.hurried ? HURRIED.ticks : 1; left > 0 && work < HURRIED.work; left--) {
      if (this.room.match.state.status !== "playing") return;
      work += this.#ticker.tick(this.room, this.#audience.heartbeats());
    }
  }
}
