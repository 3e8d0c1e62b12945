// The controls of a side view. Walking is under the left thumb, and firing under the right one.
import type { ComponentChildren, JSX } from "preact";
import { Badge, type Player } from "../../players.tsx";
import { teamOf } from "../../teams.ts";
import { Icon } from "../../ui/Icon.tsx";
import "../../styles/floating.css";
import "./side-view.css";

interface DockProps {
  tip?: string | null;
  /** These small buttons stand above the others. */
  extras?: ComponentChildren;
  teams: ComponentChildren;
  /** The children are a `WalkPad` and a `.dock-row`. A spectator has neither. */
  children?: ComponentChildren;
  isBusy?: boolean;
}

export function SideDock({ tip, extras, teams, children, isBusy }: DockProps): JSX.Element {
  return (
    <section class="dock side-dock" aria-busy={isBusy}>
      <div class="middle">
        {tip && <p class="dock-tip">{tip}</p>}
        {teams}
      </div>
      {extras && <div class="extras">{extras}</div>}
      {children}
    </section>
  );
}

interface WalkPadProps {
  labels: { left: string; right: string; gauge: string };
  /** The gauge shows this share of what the worm may still spend. */
  share: number;
  /** This text stands on the gauge. */
  reading?: string;
  /** This text stands under an arrow. */
  noteOf?(side: -1 | 1): string | false;
  isDisabled(side: -1 | 1): boolean;
  /** `isHeld` is false if a keyboard or a screen reader clicked the arrow, so no release will follow. */
  onWalk(side: -1 | 1, isHeld: boolean): void;
  /** This is the button for jumping. */
  children: ComponentChildren;
}

export function WalkPad(props: WalkPadProps): JSX.Element {
  const { labels, share, reading, noteOf, isDisabled, onWalk, children } = props;
  const arrow = (name: "left" | "right", side: -1 | 1): JSX.Element => (
    <button
      type="button"
      class={`dock-button arrow ${name}`}
      aria-disabled={isDisabled(side)}
      onPointerDown={({ button }) => button === 0 && onWalk(side, true)}
      onClick={({ detail }) => detail === 0 && onWalk(side, false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name="back" />
      <span class="visually-hidden">{labels[name]}</span>
      <small>{noteOf?.(side)}</small>
    </button>
  );
  return (
    <div class="walk-pad">
      <div class="gauge">
        <meter value={share} aria-label={labels.gauge} class="visually-hidden" />
        <i style={{ width: `${100 * Math.max(0, share)}%` }} />
        {reading && <small>{reading}</small>}
      </div>
      <div class="dock-row">
        {arrow("left", -1)}
        {arrow("right", 1)}
        {children}
      </div>
    </div>
  );
}

interface TeamBarsProps {
  players: Player[];
  /** These are the teams' HP, by seat. */
  hp: number[];
  /** A full bar stands for this many HP, by seat. */
  fullHp: number[];
  describe(name: string, hp: number): string;
}

/** Shows how much each team has left. Only two teams have room for their names. A plus joins allies. */
export function TeamBars({ players, hp, fullHp, describe }: TeamBarsProps): JSX.Element {
  const sorted = [...players.entries()].sort(([, a], [, b]) => a.team - b.team);
  return (
    <div class={`team-bars${players.length > 2 ? " many" : ""}`}>
      {sorted.map(([seat, { label, team }], index) => {
        const isAlly = sorted[index - 1]?.[1].team === team;
        const left = hp[seat] ?? 0;
        const width = `${Math.min(100, (100 * left) / (fullHp[seat] || 1))}%`;
        return (
          <div
            key={seat}
            class={isAlly ? "floating-card ally" : "floating-card"}
            role="img"
            aria-label={describe(label, left)}
          >
            <Badge seat={seat} />
            <bdi>{label}</bdi>
            <b>{left}</b>
            <span>
              <i style={{ width, background: teamOf(seat).bright }} />
            </span>
          </div>
        );
      })}
    </div>
  );
}
