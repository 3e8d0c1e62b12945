// Sockets that speak a game's own protocol. All that one of them has said so far rides in its
// attachment, so it outlives hibernation.

import { LIMITS } from "../../engine/limits.ts";
import { PUBLIC } from "../../engine/match/replies.ts";
import { actorOf, requireSeat } from "../../engine/match/seats/access.ts";
import { isFree, join } from "../../engine/match/seats/lobby.ts";
import { problem } from "../../engine/problems.ts";
import type { GameTypes } from "../../sdk/game/contract.ts";
import { splitRequests, type Wire, type WireScene } from "../../sdk/game/wire.ts";
import { asProblem } from "../platform/answers.ts";
import { send } from "../platform/channels.ts";
import { randomSecret } from "../platform/secrets.ts";
import type { WireGuest } from "../platform/subscription.ts";
import type { MatchService } from "./service.ts";
import type { MatchStore } from "./store.ts";
import { type Subscriber, type Subscribers, subscriberOf, WIRE } from "./subscribers.ts";

const CLOSE = { over: 1000, refused: 1008, fault: 1011 };

/** Until it registers it is a spectator, whatever token it came with. */
interface Speaker extends Subscriber {
  guest: WireGuest;
  pending: string;
  /** The cue of what it was last told. */
  told: string | null;
}

export function isWire(socket: WebSocket): boolean {
  return subscriberOf(socket).key === WIRE;
}

function wireOf({ match }: MatchStore): Wire<GameTypes> {
  if (!match.game.wire) throw problem("no_wire");
  return match.game.wire;
}

/** The seat that the speaker's token already holds. */
function heldSeat({ match }: MatchStore, { guest }: Speaker): number | null {
  return actorOf(match, guest.tokenHash)?.seat ?? null;
}

function sceneOf(store: MatchStore, speaker: Speaker): WireScene<GameTypes> {
  const { seat } = speaker;
  const { status, view, level } = store.reply(seat === null ? PUBLIC : String(seat));
  const open = seat === null && (status === "lobby" || heldSeat(store, speaker) !== null);
  return { status, seat, open, view, level, now: new Date().toUTCString() };
}

export function openWire(
  service: MatchService,
  subscribers: Subscribers,
  caller: Subscriber,
  guest: WireGuest,
): Response {
  wireOf(service.store);
  if (caller.tokenHash !== null) requireSeat(caller);
  const { 0: client, 1: server } = new WebSocketPair();
  const nobody = { seat: null, host: false, tokenHash: null, key: WIRE };
  const speaker: Speaker = { ...nobody, guest, pending: "", told: null };
  subscribers.accept(server, speaker);
  const headers = guest.protocol ? { "Sec-WebSocket-Protocol": guest.protocol } : undefined;
  return new Response(null, { status: 101, webSocket: client, headers });
}

function register(service: MatchService, speaker: Speaker): number {
  const { store } = service;
  const { name, tokenHash } = speaker.guest;
  if (heldSeat(store, speaker) === null) {
    const number = store.match.state.seats.findIndex(isFree) + 1;
    const guest = { name: name ?? `Program ${number}`, tokenHash, program: null };
    store.commit(join(store.match, guest, Date.now()));
  }
  const seat = requireSeat(service.admit(tokenHash));
  Object.assign(speaker, { seat, tokenHash });
  return seat;
}

/** A command that is refused, as under a pause, counts as silence. */
function pass(service: MatchService, speaker: Speaker, command: unknown): void {
  const order = async (): Promise<number> =>
    service.command(service.admit(speaker.tokenHash), { id: randomSecret(), command });
  order().catch(asProblem);
}

function tell(store: MatchStore, socket: WebSocket, speaker: Speaker): void {
  if (speaker.seat === null) return;
  const wire = wireOf(store);
  const scene = sceneOf(store, speaker);
  const news = wire.tell(scene);
  if (!news || news.cue === speaker.told) return;
  speaker.told = news.cue;
  socket.serializeAttachment(speaker);
  send(socket, news.text + wire.terminator);
  if (scene.status === "over") socket.close(CLOSE.over);
}

export function updateWireSockets(ctx: DurableObjectState, store: MatchStore): void {
  if (!store.match.game.wire) return;
  for (const socket of ctx.getWebSockets(WIRE)) {
    if (socket.readyState === WebSocket.OPEN) tell(store, socket, subscriberOf(socket) as Speaker);
  }
}

function hear(service: MatchService, socket: WebSocket, data: string | ArrayBuffer): void {
  const wire = wireOf(service.store);
  const speaker = subscriberOf(socket) as Speaker;
  // Each connection has a rate of its own, so that a flood cannot keep others from registering.
  const charge = (): void => service.charge({ ...speaker, key: speaker.guest.tokenHash });
  charge();
  if (Buffer.byteLength(data) > LIMITS.socketMessageBytes)
    throw problem("message_too_large", { kilobytes: LIMITS.socketMessageBytes / 1024 });
  const text = typeof data === "string" ? data : new TextDecoder().decode(data);
  const { requests, pending } = splitRequests(speaker.pending, text, wire.terminator);
  speaker.pending = pending;
  for (const [index, request] of requests.entries()) {
    if (index > 0) charge();
    const heard = wire.hear(request, sceneOf(service.store, speaker));
    if ("reply" in heard) send(socket, heard.reply + wire.terminator);
    else if ("register" in heard)
      send(socket, heard.register(register(service, speaker)) + wire.terminator);
    else if (heard.command !== null) pass(service, speaker, heard.command);
  }
  socket.serializeAttachment(speaker);
  tell(service.store, socket, speaker);
}

/** The protocol has no way to say why, so a flood or a fault closes the socket with the reason. */
export function handleWireMessage(
  socket: WebSocket,
  data: string | ArrayBuffer,
  enter: (work: (service: MatchService) => void) => void,
): void {
  if (socket.readyState !== WebSocket.OPEN) return;
  try {
    enter((service) => hear(service, socket, data));
  } catch (error) {
    const { status, message } = asProblem(error);
    socket.close(status >= 500 ? CLOSE.fault : CLOSE.refused, message);
  }
}
