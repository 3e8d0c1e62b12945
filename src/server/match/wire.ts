// Sockets that speak a game's own text protocol. Each keeps its progress in its attachment, so that
// survives hibernation.

import { payerOf } from "../../engine/match/allowances.ts";
import { PUBLIC } from "../../engine/match/replies.ts";
import { actorOf, requireSeat } from "../../engine/match/seats/access.ts";
import { isFree, join } from "../../engine/match/seats/lobby.ts";
import { problem } from "../../engine/problems.ts";
import type { GameTypes } from "../../sdk/game/contract.ts";
import { splitRequests, type Wire, type WireState } from "../../sdk/game/wire.ts";
import type { Enter, MatchService } from "../../service/service.ts";
import type { MatchStore } from "../../service/store.ts";
import { clientOf } from "../platform/connections.ts";
import { asProblem } from "../platform/errors.ts";
import { randomSecret } from "../platform/secrets.ts";
import type { WireIdentity } from "../platform/subscription.ts";
import { CLOSE_NORMAL, messageText, send } from "../platform/transports.ts";
import { type Subscriber, type Subscribers, WIRE } from "./subscribers.ts";

const CLOSE_REFUSED = 1008;
const CLOSE_FAULT = 1011;

/** A wire client is a spectator until it registers, whatever token it connected with. */
interface WireClient extends Subscriber {
  identity: WireIdentity;
  /** The start of a request whose terminator has not arrived yet. */
  pending: string;
  /** The key of the latest announcement that the client was sent. */
  announced: string | null;
}

export function isWire(socket: WebSocket): boolean {
  return clientOf(socket).viewerKey === WIRE;
}

function wireOf({ match }: MatchStore): Wire<GameTypes> {
  if (!match.game.wire) throw problem("no_wire");
  return match.game.wire;
}

/** The seat that the client's token already holds, if any. */
function heldSeat({ match }: MatchStore, { identity }: WireClient): number | null {
  return actorOf(match, identity.tokenHash)?.seat ?? null;
}

function stateFor(store: MatchStore, client: WireClient): WireState<GameTypes> {
  const { seat } = client;
  const { status, view, level } = store.reply(seat === null ? PUBLIC : String(seat));
  const open = seat === null && (status === "lobby" || heldSeat(store, client) !== null);
  return { status, seat, open, view, level, now: new Date().toUTCString() };
}

export function openWire(
  store: MatchStore,
  { connections }: Subscribers,
  caller: Subscriber,
  identity: WireIdentity,
): Response {
  wireOf(store);
  if (caller.tokenHash !== null) requireSeat(caller);
  const spectator = { seat: null, host: false, tokenHash: null, holder: null };
  const client: WireClient = {
    ...spectator,
    viewerKey: WIRE,
    lacksHeartbeat: true,
    identity,
    pending: "",
    announced: null,
  };
  return connections.openSocket(client, [], identity.protocol ?? null);
}

function register(service: MatchService, client: WireClient): number {
  const { store } = service;
  const { name, tokenHash } = client.identity;
  if (heldSeat(store, client) === null) {
    const number = store.match.state.seats.findIndex(isFree) + 1;
    store.commit(
      join(
        store.match,
        { name: name ?? `Program ${number}`, tokenHash, program: null },
        Date.now(),
      ),
    );
  }
  const caller = service.admit(tokenHash);
  const seat = requireSeat(caller);
  Object.assign(client, { seat, tokenHash, holder: payerOf(caller) });
  return seat;
}

/** The protocol cannot report a refusal, as during a pause, so a refused command counts as no answer. */
async function submit(service: MatchService, client: WireClient, command: unknown): Promise<void> {
  try {
    await service.command(service.admit(client.tokenHash), { id: randomSecret(), command });
  } catch (error) {
    // This logs the error if it is a bug.
    asProblem(error);
  }
}

function announce(store: MatchStore, socket: WebSocket, client: WireClient): void {
  if (client.seat === null) return;
  const wire = wireOf(store);
  const state = stateFor(store, client);
  const announcement = wire.announcement(state);
  if (!announcement || announcement.key === client.announced) return;
  client.announced = announcement.key;
  socket.serializeAttachment(client);
  send(socket, announcement.text + wire.terminator);
  if (state.status === "over") socket.close(CLOSE_NORMAL);
}

export function announceToWires(store: MatchStore, { connections }: Subscribers): void {
  if (!store.match.game.wire) return;
  for (const socket of connections.sockets(WIRE))
    announce(store, socket, clientOf<WireClient>(socket));
}

function receive(service: MatchService, socket: WebSocket, data: string | ArrayBuffer): void {
  const wire = wireOf(service.store);
  const client = clientOf<WireClient>(socket);
  // Each connection has its own rate limit, so that one flood cannot keep others from registering.
  const throttle = (): void =>
    service.throttle({ ...client, viewerKey: client.identity.tokenHash });
  throttle();
  const { requests, pending } = splitRequests(client.pending, messageText(data), wire.terminator);
  client.pending = pending;
  for (const [index, request] of requests.entries()) {
    if (index > 0) throttle();
    const meaning = wire.interpret(request, stateFor(service.store, client));
    if ("reply" in meaning) send(socket, meaning.reply + wire.terminator);
    else if ("register" in meaning)
      send(socket, meaning.register(register(service, client)) + wire.terminator);
    else if (meaning.command !== null) void submit(service, client, meaning.command);
  }
  socket.serializeAttachment(client);
  announce(service.store, socket, client);
}

/** The protocol has no error messages, so a flood or a fault closes the socket with the reason. */
export function handleWireMessage(
  socket: WebSocket,
  data: string | ArrayBuffer,
  enter: Enter,
): void {
  if (socket.readyState !== WebSocket.OPEN) return;
  try {
    enter((service) => receive(service, socket, data));
  } catch (error) {
    const { status, message } = asProblem(error);
    socket.close(status >= 500 ? CLOSE_FAULT : CLOSE_REFUSED, message);
  }
}
