import type { JSX } from "preact";
import { colourOf, symbolOf } from "../teams.ts";

export interface Line {
  label: string;
  values: number[];
  /** The line has this seat's colour, and ends in its symbol. */
  seat: number;
}

const BOX = { width: 320, height: 130, right: 10, top: 10, bottom: 18 };
/** A digit on the axis is this wide in the widest system font. */
const DIGIT_WIDTH = 7;

/** Draws lines over time. `first` and `last` label the ends of the time axis. */
export function Chart(props: {
  title: string;
  lines: Line[];
  /** These are the times of the values, from 0 on. By default they are evenly spaced. */
  times?: number[];
  first?: string | number;
  last?: string | number;
}): JSX.Element {
  const { title, lines, times } = props;
  const steps = Math.max(2, ...lines.map(({ values }) => values.length));
  const max = Math.max(1, ...lines.map(({ values }) => Math.max(...values)));
  const left = DIGIT_WIDTH * (1 + String(Math.round(max)).length);
  const baseline = BOX.height - BOX.bottom;
  const x = (step: number): number =>
    left +
    ((times?.[step] ?? step) / (times?.at(-1) || steps - 1)) * (BOX.width - left - BOX.right);
  const y = (value: number): number => baseline - (value / max) * (baseline - BOX.top);
  const summary = lines.map(({ label, values }) => `${label} ${values.at(-1) ?? 0}`).join(", ");
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <svg
        viewBox={`0 0 ${BOX.width} ${BOX.height}`}
        role="img"
        aria-label={`${title}: ${summary}`}
      >
        {[0, max / 2, max].map((value) => (
          <g key={value}>
            <line x1={left} x2={BOX.width - BOX.right} y1={y(value)} y2={y(value)} />
            <text x={left - 4} y={y(value) + 3} text-anchor="end">
              {Math.round(value)}
            </text>
          </g>
        ))}
        <text x={left} y={BOX.height - 3}>
          {props.first ?? 1}
        </text>
        <text x={BOX.width - BOX.right} y={BOX.height - 3} text-anchor="end">
          {props.last ?? steps}
        </text>
        {lines.map(({ label, values, seat }) => (
          <g key={`${seat} ${label}`} fill={colourOf(seat)}>
            <polyline
              stroke={colourOf(seat)}
              points={values.map((value, step) => `${x(step)},${y(value)}`).join(" ")}
            />
            <path
              d={symbolOf(seat)}
              transform={`translate(${x(Math.max(0, values.length - 1))} ${y(values.at(-1) ?? 0)}) scale(6)`}
            />
          </g>
        ))}
      </svg>
    </figure>
  );
}
