// Shows every seat's screen side by side, with the true state and the log.
import { games } from "games:list";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TIMES } from "../../engine/limits.ts";
import { botsOf } from "../../engine/match/runner/bots.ts";
import { buildErrors } from "./builds.ts";
import { Json } from "./Json.tsx";
import { SeatFrame } from "./SeatFrame.tsx";
import type { Input, Session } from "./session.ts";
import { type Development, firstSetup, gameOf, useSession } from "./use-session.ts";
import "./panel.css";

/** The log lists only this many steps around the one that is shown. */
const LISTED_STEPS = 100;

type SessionProps = Pick<Development, "change"> & { session: Session };

function SetupFields({ setup, restart }: Development): JSX.Element {
  const { min, max } = gameOf(setup).seats;
  return (
    <>
      <label>
        Game
        <select
          value={gameOf(setup).id}
          onChange={({ currentTarget }) =>
            restart(firstSetup(gameOf({ game: currentTarget.value })))
          }
        >
          {games.map(({ id }) => (
            <option key={id}>{id}</option>
          ))}
        </select>
      </label>
      <label>
        Seats
        <input
          type="number"
          {...{ min, max }}
          value={setup.seats}
          onChange={({ currentTarget }) =>
            restart({ ...setup, seats: Number(currentTarget.value) })
          }
        />
      </label>
      <label>
        Seed
        <input
          size={6}
          value={setup.seed}
          onChange={({ currentTarget }) => restart({ ...setup, seed: currentTarget.value })}
        />
      </label>
      <label>
        Options
        <input
          value={setup.options}
          onChange={({ currentTarget }) => restart({ ...setup, options: currentTarget.value })}
        />
      </label>
      <button type="button" onClick={() => restart(setup)}>
        Restart
      </button>
    </>
  );
}

function TickButtons({ session, change }: SessionProps): JSX.Element {
  const [isRunning, setRunning] = useState(false);
  const tick = (): void => {
    if (session.actors.length === 0 || change((one) => one.play("tick"))) setRunning(false);
  };
  useEffect(() => {
    const timer = isRunning ? setInterval(tick, TIMES.tick) : undefined;
    return () => clearInterval(timer);
  }, [isRunning, session]);
  return (
    <>
      <button type="button" onClick={tick}>
        Tick
      </button>
      <button type="button" onClick={() => setRunning(!isRunning)}>
        {isRunning ? "Pause" : "Run"}
      </button>
    </>
  );
}

function describeInput(input: Input | null): string {
  if (input === null) return "Start";
  return input === "tick" ? "Tick" : `Seat ${input.seat}: ${JSON.stringify(input.command)}`;
}

function Log({ session, change }: SessionProps): JSX.Element {
  const { moments, position } = session;
  const goTo = (step: number) => () => change((one) => Object.assign(one, { position: step }));
  const first = Math.max(0, position - LISTED_STEPS / 2);
  return (
    <section class="log" aria-label="Log">
      <header class="row">
        <h2 class="grow">Log</h2>
        <button type="button" disabled={position === 0} onClick={goTo(position - 1)}>
          Back
        </button>
        <button
          type="button"
          disabled={position === moments.length - 1}
          onClick={goTo(position + 1)}
        >
          Forward
        </button>
      </header>
      <ul>
        {moments
          .slice(first, first + LISTED_STEPS)
          .map(({ input, events }, index) => (
            <li key={first + index}>
              <button
                type="button"
                aria-current={first + index === position}
                onClick={goTo(first + index)}
              >
                {first + index}. {describeInput(input)}
                {events.length > 0 && <small>{JSON.stringify(events)}</small>}
              </button>
            </li>
          ))
          .reverse()}
      </ul>
    </section>
  );
}

export function Panel(): JSX.Element {
  const development = useSession();
  const { setup, session, change } = development;
  const fault = buildErrors.value || development.fault;
  const [next] = session?.actors ?? [];
  const difficulties = Object.keys(botsOf(gameOf(setup)));
  const [chosen, setChosen] = useState("");
  const difficulty = difficulties.find((one) => one === chosen) ?? difficulties[0] ?? "";
  return (
    <main class="development">
      <header class="row wrap">
        <SetupFields {...development} />
        {session?.game.realTime && <TickButtons session={session} change={change} />}
        <label>
          Bot
          <select
            value={difficulty}
            onChange={({ currentTarget }) => setChosen(currentTarget.value)}
          >
            {difficulties.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </select>
        </label>
        <button
          type="button"
          disabled={next === undefined}
          onClick={() => change((one) => one.playBot(next ?? 0, difficulty))}
        >
          Play the next move
        </button>
      </header>
      {fault && (
        <p class="notice" role="alert">
          {fault}
        </p>
      )}
      {session && (
        <>
          <div class="viewers">
            {[...Array(setup.seats).keys(), null].map((seat) => (
              <SeatFrame
                key={`${JSON.stringify(setup)} ${seat}`}
                {...{ session, seat, difficulty, change }}
              />
            ))}
          </div>
          <aside>
            <Json title="True state" value={session.shown.state} />
            <Log session={session} change={change} />
          </aside>
        </>
      )}
    </main>
  );
}
