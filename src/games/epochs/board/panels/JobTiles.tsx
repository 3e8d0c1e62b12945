// Shows how many men are at each job. A tap sends idle men to a job, and a drag moves men between two.
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { at } from "../../../../sdk/game/json.ts";
import { crewsOf } from "../../rules/economy/towers.ts";
import type { Tower } from "../../rules/types.ts";
import { armInstance } from "../art.ts";
import { compactNumber } from "../describe.ts";
import { idler, WORKERS } from "../models/workers.ts";
import type { Controls } from "../play/controls.ts";
import { isClosed, JOBS, type Job, menAt, type Site } from "../play/jobs.ts";

function pictureOf(job: Job, tower: Tower): Instance {
  if (job === "turrets") return armInstance(crewsOf(tower)[0]?.weapon ?? "stick", tower.owner);
  const poses = {
    idle: [idler],
    research: WORKERS.inventor,
    mine: WORKERS.miner,
    work: WORKERS.builder,
  };
  return { model: at(poses[job], 0), seat: tower.owner };
}

function progressOf(job: Job, { inside }: Tower): number {
  const task =
    job === "research"
      ? inside.research
      : job === "work"
        ? (inside.construction ?? inside.production)
        : null;
  return task ? Math.min(1, task.work / task.needed) : 0;
}

function jobUnder({ clientX, clientY }: PointerEvent): Job | undefined {
  const tile = document
    .elementFromPoint(clientX, clientY)
    ?.closest<HTMLButtonElement>(".epochs-job");
  return JOBS.find((job) => job === tile?.value);
}

export function JobTiles({ controls, site }: { controls: Controls; site: Site }): JSX.Element {
  const { say, moveMen, pick } = controls;
  const { tower } = site;
  const closed = useMemo(() => JOBS.filter((job) => isClosed(site, job)), [site.view, site.sector]);
  const [drag, setDrag] = useState<{ from: Job; over?: Job } | null>(null);
  /** A mouse sends a click after a drag too, which must not count as a tap. */
  const hasLeft = useRef(false);
  const tile = (job: Job): JSX.Element => {
    const count = compactNumber(menAt(tower, job));
    const isDragged = drag !== null && drag.from !== drag.over;
    return (
      <button
        key={job}
        type="button"
        value={job}
        class={`dock-button epochs-job${closed.includes(job) ? " closed" : ""}${isDragged && drag.from === job ? " from" : ""}${isDragged && drag.over === job ? " to" : ""}`}
        style={{ "--done": progressOf(job, tower) }}
        title={say(job === "idle" ? "board.details" : "job.add")}
        onPointerDown={({ currentTarget, pointerId }) => {
          currentTarget.setPointerCapture(pointerId);
          hasLeft.current = false;
          setDrag({ from: job, over: job });
        }}
        onPointerMove={(event) => {
          const over = drag && jobUnder(event);
          if (!drag || over === drag.over) return;
          hasLeft.current = true;
          setDrag({ from: job, over: over ?? undefined });
        }}
        onPointerUp={(event) => {
          const over = jobUnder(event);
          setDrag(null);
          if (over && over !== job) moveMen(job, over);
        }}
        onPointerCancel={() => setDrag(null)}
        onClick={({ detail }) => {
          if (hasLeft.current && detail > 0) return;
          if (job === "idle") pick({ showsDetails: true });
          else moveMen("idle", job);
        }}
      >
        <Portrait instance={pictureOf(job, tower)} size={30} />
        <span>{say(`job.${job}`)}</span> <b class={count === "0" ? "none" : ""}>{count}</b>
      </button>
    );
  };
  return <>{JOBS.map(tile)}</>;
}
