// Shows one viewer's column of the panel: their screen, and their view as JSON.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Badge } from "../../sdk/board/players.tsx";
import { at } from "../../sdk/game/json.ts";
import { eventsFor, SPECTATOR, seated } from "../../sdk/game/viewers.ts";
import { Json } from "./Json.tsx";
import type { Screen, ScreenMessage } from "./messages.ts";
import type { Moment, Session } from "./session.ts";
import type { Development } from "./use-session.ts";

interface Props extends Pick<Development, "change"> {
  session: Session;
  /** Null is a spectator. */
  seat: number | null;
  difficulty: string;
}

/** A step forwards from the `earlier` moment is animated, and any other change is a jump. */
function screenOf(session: Session, seat: number | null, earlier: Moment | undefined): Screen {
  const { game, level, options, shown, setup, moments, position } = session;
  const result = game.result(shown.state);
  const viewer = { ...(seat === null ? SPECTATOR : seated(seat)), omniscient: result !== null };
  const view = game.view(shown.state, viewer, level);
  const start = earlier ? moments.indexOf(earlier) : -1;
  const steps = start < 0 ? [] : moments.slice(start + 1, position + 1);
  return {
    game: game.id,
    ...{ level, options, seat, result, view },
    before: steps.length > 0 ? game.view(at(moments, start).state, viewer, level) : view,
    events: steps.flatMap(({ events, state }) => eventsFor(game, events, viewer, state)),
    canAct: seat !== null && session.actors.includes(seat),
    players: Array.from({ length: setup.seats }, (_, team) => ({
      label: `Seat ${team}`,
      kind: "human",
      team,
      resigned: false,
      away: false,
    })),
  };
}

export function SeatFrame({ session, seat, difficulty, change }: Props): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const earlier = useRef<Moment>(undefined);
  const screen = useMemo(() => screenOf(session, seat, earlier.current), [session.shown]);
  earlier.current = session.shown;
  const post = (): void => frame.current?.contentWindow?.postMessage(screen, origin);
  useEffect(post, [screen]);
  useEffect(() => {
    const receive = ({ source, data, ports }: MessageEvent<ScreenMessage>): void => {
      if (source !== frame.current?.contentWindow) return;
      if (data.type === "ready") post();
      else if (seat !== null)
        ports[0]?.postMessage(change((one) => one.play({ seat, command: data.command })) === null);
    };
    addEventListener("message", receive);
    return () => removeEventListener("message", receive);
  });

  const name = seat === null ? "Spectator" : `Seat ${seat}`;
  const rank = screen.result?.ranks[seat ?? -1];
  return (
    <section class="viewer" aria-label={name} data-awaited={screen.canAct}>
      <header class="row">
        {seat !== null && <Badge seat={seat} />}
        <h2 class="grow">{name}</h2>
        {rank && <span class="chip">Rank {rank}</span>}
        {seat !== null && screen.canAct && (
          <button type="button" onClick={() => change((one) => one.playBot(seat, difficulty))}>
            Let a bot move
          </button>
        )}
      </header>
      <iframe ref={frame} src="/" title={`${name}'s screen`} />
      <Json title="View" value={screen.view} />
    </section>
  );
}
