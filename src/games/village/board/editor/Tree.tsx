// Draws an economy's dependency tree. The units in a row depend only on the rows above it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import { at } from "../../../../sdk/game/json.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { makersOf, total, unlockSteps } from "../../rules/economy/tree.ts";
import type { Economy, Kind } from "../../rules/economy/types.ts";
import { purposeOf } from "../describe.ts";
import { KindPicture, ResourcePicture } from "../panels/Picture.tsx";
import type { Say } from "../types.ts";

/** These sizes are in pixels. A slot is as wide as the dialog allows, between the two widths. */
const SLOT = { narrowest: 54, widest: 110, height: 108, picture: 44, label: 28 };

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

/** Places each kind near those that it needs. `x` is a percentage of the width, and `y` is in pixels. */
function placesOf(rows: number[][], needs: number[][]): Map<number, Point> {
  const places = new Map<number, Point>();
  for (const [depth, row] of rows.entries()) {
    const meanX = (kind: number): number =>
      total(at(needs, kind).map((need) => places.get(need)?.x ?? 0)) /
      (at(needs, kind).length || 1);
    for (const [index, kind] of [...row].sort((a, b) => meanX(a) - meanX(b)).entries())
      places.set(kind, { x: ((index + 0.5) * 100) / row.length, y: depth * SLOT.height });
  }
  return places;
}

function curve(from: Point, to: Point): string {
  const start = from.y + SLOT.picture + SLOT.label;
  return `M${from.x} ${start}C${from.x} ${start + 22} ${to.x} ${to.y - 22} ${to.x} ${to.y}`;
}

interface Props {
  economy: Economy;
  say: Say;
}

/** Says what a kind costs and what it is good for. */
function Details({ economy, kind, say }: Props & { kind: Kind }): JSX.Element {
  return (
    <>
      <b>{kind.label}</b>
      {economy.resources.map(
        ({ name, label }, resource) =>
          at(kind.price, resource) > 0 && (
            <span key={name} class="economy-price">
              <ResourcePicture economy={economy} resource={resource} size={20} />
              {label} {kind.price[resource]}
            </span>
          ),
      )}
      <span>{purposeOf(economy, kind, say)}</span>
    </>
  );
}

export function Tree({ economy, say }: Props): JSX.Element {
  const [chosenName, setChosenName] = useState<string | null>(null);
  const chosen = economy.kinds.find(({ name }) => name === chosenName);
  const { rows, needs, unreachable } = layOut(economy);
  const places = placesOf(rows, needs);
  const columns = Math.max(4, ...rows.map(({ length }) => length));
  const height = (rows.length - 1) * SLOT.height + SLOT.picture + SLOT.label;
  const label = (kind: number): string => at(economy.kinds, kind).label;
  const spoken = needs.flatMap((needed, kind) =>
    needed.length > 0
      ? say("editor.needs", { unit: label(kind), needs: needed.map(label).join(", ") })
      : [],
  );
  const size = {
    height: `${height}px`,
    minWidth: `${columns * SLOT.narrowest}px`,
    maxWidth: `${columns * SLOT.widest}px`,
  };

  return (
    <figure class="economy-tree">
      <figcaption>{say("editor.tree")}</figcaption>
      <div class="economy-scroller">
        <div style={size}>
          <svg
            viewBox={`0 0 100 ${height}`}
            preserveAspectRatio="none"
            role="img"
            aria-label={[say("editor.tree"), ...spoken].join(" ")}
          >
            {[...places].flatMap(([kind, to]) =>
              at(needs, kind).map((need) => (
                <path key={`${need} ${kind}`} d={curve(places.get(need) ?? to, to)} />
              )),
            )}
          </svg>
          {[...places].map(([kind, { x, y }]) => {
            const { name, behaviour } = at(economy.kinds, kind);
            return (
              <button
                key={name}
                type="button"
                class={unreachable.includes(kind) ? "unreachable" : undefined}
                data-behaviour={behaviour}
                aria-pressed={name === chosenName}
                style={{ left: `${x}%`, top: `${y}px`, width: `${100 / columns}%` }}
                onClick={() => setChosenName(name)}
              >
                <span>
                  <KindPicture economy={economy} kind={kind} size={SLOT.picture - 4} />
                </span>
                <small>{label(kind)}</small>
              </button>
            );
          })}
        </div>
      </div>
      <p class="economy-details" aria-live="polite">
        {chosen ? <Details economy={economy} kind={chosen} say={say} /> : say("editor.choose")}
      </p>
    </figure>
  );
}
