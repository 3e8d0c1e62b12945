import type { JSX } from "preact";
import { symbolOf, teamOf } from "../teams.ts";

/** Each mood is a pair of SVG paths, for the arms and for the mouth. */
const MOODS = {
  calm: ["M-15 62-5 48H5l10 14", "M-4 32q4 4 8 0"],
  waving: ["M-15 62-5 48H5l18-9", "M-4 32q4 4 8 0"],
  cheering: ["M-24 37-5 49H5l19-12", "M-5 31h10q-1 5-5 5t-5-5"],
  sad: ["M-12 65-5 49H5l7 16", "M-4 35q4-4 8 0M-11 14l6-2m16 2-6-2"],
};
const FLAME = "M4-26C6-8 25-3 25 19a25 25 0 0 1-50 0c0-11 6-17 10-25 2 5 3 7 6 8-1-12 4-21 13-28z";
const FLAME_CORE = "M2-12C6-1 20 4 20 20a20 20 0 0 1-40 0C-20 6-3 3 2-12z";

export type Mood = keyof typeof MOODS;

interface Props {
  seat: number;
  mood?: Mood;
  lit?: boolean;
  /** A bot has an aerial. */
  bot?: boolean;
  /** Someone who is not in a match has a colour, but no seat's symbol. */
  unseated?: boolean;
}

/** Draws a person as a match in a seat's colour and with its symbol. Set its height in CSS. */
export function MatchFigure({ seat, mood = "calm", lit, bot, unseated }: Props): JSX.Element {
  const { bright, dark } = teamOf(seat);
  const [arms, mouth] = MOODS[mood];
  return (
    <svg class={`figure ${mood}`} viewBox="-28 -6 56 94" aria-hidden="true">
      <ellipse cy="83" rx="21" ry="5" fill="#1f2f5533" stroke="none" />
      {lit && (
        <g class="flame" stroke="none">
          <path d={FLAME} fill="#ff8a2a" />
          <path d={FLAME_CORE} fill="#ffe066" />
        </g>
      )}
      {mood === "sad" && <path class="smoke" d="M0-3q-7-5 0-10t0-11" fill="none" />}
      {bot && <path d="M0 3v-7a3.5 3.5 0 1 1 .1 0" fill="#e6eef8" />}
      <path d={arms} fill="none" stroke-width="8.5" />
      <path d={arms} fill="none" stroke-width="4.5" stroke="#ffedb0" />
      <path d="M-8 38H8v41H-8z" fill="#ffedb0" />
      <path d="M4 40h3v38H4z" fill="#f5c97e" stroke="none" />
      <path d="M-13 84q0-8 12-7v7zm26 0q0-8-12-7v7z" fill={dark} />
      <path d="M0 2c11 0 17 10 17 21S10 43 0 43s-17-9-17-20S-11 2 0 2z" fill={bright} />
      <g stroke="none">
        <path d="M10 7c11 13 7 35-10 35 13-6 15-22 10-35z" fill={dark} opacity=".45" />
        {!unseated && <path d={symbolOf(seat)} transform="translate(0 60) scale(6)" fill={dark} />}
      </g>
      <path d="M-6.5 20v3m13-3v3" stroke="#fff" stroke-width="10" />
      <path d="M-5.8 21v2m11.6-2v2" stroke-width="5.5" />
      <path d={mouth} fill={mood === "cheering" ? "#2d2440" : "none"} />
    </svg>
  );
}
