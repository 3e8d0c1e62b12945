// Draws an economy's dependency tree. The units in a row depend only on the rows above it.

import type { JSX } from "preact";
import { pictureUrl } from "../../../../sdk/board/drawing/pictures.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import { at } from "../../../../sdk/game/json.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { makersOf, total, unlockSteps, walks } from "../../rules/economy/tree.ts";
import type { Economy } from "../../rules/economy/types.ts";
import { appearanceOf } from "../art.ts";
import type { Say } from "../types.ts";

const SLOT = { width: 84, height: 92, radius: 20, label: 14 };

function layOut(economy: Economy): { rows: number[][]; needs: number[][]; unreachable: number[] } {
  const steps = unlockSteps(economy);
  const depth = (kind: number): number => steps.findIndex((step) => step.includes(kind));
  const unreachable = [...economy.kinds.keys()].filter((kind) => depth(kind) < 0);
  const needs = economy.kinds.map(({ requires }, kind) => {
    if (depth(kind) === 0) return [];
    const required = requires.map((need) => need.kind);
    const makers = makersOf(economy, kind).filter((maker) => depth(maker) >= 0);
    const maker = leastBy(makers, depth);
    // A line to the unit's maker is drawn only if the maker determines the unit's row.
    const decisive = maker !== undefined && required.every((need) => depth(need) < depth(maker));
    return decisive ? [...required, maker] : required;
  });
  return { rows: unreachable.length > 0 ? [...steps, unreachable] : steps, needs, unreachable };
}

export function Tree({ economy, say }: { economy: Economy; say: Say }): JSX.Element {
  const { rows, needs, unreachable } = layOut(economy);
  const width = SLOT.width * Math.max(4, ...rows.map(({ length }) => length));
  const places = new Map<number, Point>();
  for (const [depth, row] of rows.entries()) {
    const meanX = (kind: number): number =>
      total(at(needs, kind).map((need) => places.get(need)?.x ?? 0)) /
      (at(needs, kind).length || 1);
    for (const [index, kind] of [...row].sort((a, b) => meanX(a) - meanX(b)).entries())
      places.set(kind, {
        x: ((index + 0.5) * width) / row.length,
        y: depth * SLOT.height + SLOT.radius + 4,
      });
  }
  const label = (kind: number): string => at(economy.kinds, kind).label;
  const spoken = needs.flatMap((needed, kind) =>
    needed.length > 0
      ? say("editor.needs", { unit: label(kind), needs: needed.map(label).join(", ") })
      : [],
  );
  const curve = (need: number, to: Point): string => {
    const from = places.get(need) ?? to;
    const [start, end] = [from.y + SLOT.radius + 18, to.y - SLOT.radius];
    return `M${from.x} ${start}C${from.x} ${start + 22} ${to.x} ${end - 22} ${to.x} ${end}`;
  };

  return (
    <figure class="economy-tree">
      <figcaption>{say("editor.tree")}</figcaption>
      <svg
        viewBox={`0 0 ${width} ${rows.length * SLOT.height - 26}`}
        style={{ maxWidth: `${width * 1.2}px` }}
        role="img"
        aria-label={[say("editor.tree"), ...spoken].join(" ")}
      >
        {[...places].flatMap(([kind, to]) =>
          at(needs, kind).map((need) => <path key={`${need} ${kind}`} d={curve(need, to)} />),
        )}
        {[...places].map(([kind, { x, y }]) => {
          const { art, emblem, mount } = appearanceOf(economy, at(economy.kinds, kind));
          const name = label(kind);
          return (
            <g
              key={kind}
              transform={`translate(${x} ${y})`}
              class={unreachable.includes(kind) ? "unreachable" : undefined}
            >
              <rect
                x={-SLOT.radius}
                y={-SLOT.radius}
                width={2 * SLOT.radius}
                height={2 * SLOT.radius}
                rx={walks(at(economy.kinds, kind)) ? SLOT.radius : 8}
              />
              <image
                href={pictureUrl(mount ?? emblem ?? art, "#4a5568")}
                x={-14}
                y={-14}
                width={28}
                height={28}
              />
              <text y={SLOT.radius + 13}>
                {name.length > SLOT.label ? `${name.slice(0, SLOT.label - 1)}…` : name}
              </text>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
