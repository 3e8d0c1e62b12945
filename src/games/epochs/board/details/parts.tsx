// The tabs of the detail view share these components and functions.

import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useState } from "preact/hooks";
import { Action } from "../../../../sdk/board/panels/Action.tsx";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import { formatDuration } from "../../../../sdk/board/text/duration.ts";
import { Check } from "../../../../sdk/board/ui/fields.tsx";
import { IconButton } from "../../../../sdk/board/ui/Icon.tsx";
import { clamp } from "../../../../sdk/game/math.ts";
import { counts } from "../../rules/counts.ts";
import type { Arm, StandingOrder } from "../../rules/figures.ts";
import type { Amounts, Command, JobName, Tower } from "../../rules/types.ts";
import { armInstance } from "../art.ts";
import { compactNumber } from "../describe.ts";
import type { Controls } from "../play/controls.ts";
import type { Say } from "../types.ts";

export interface TabProps {
  controls: Controls;
  tower: Tower;
  sector: number;
}

/**
 * With more men than this a job takes only seconds, so a longer scale would just make the slider
 * coarse.
 */
const USEFUL_MEN = 100;

export function ArmPicture({ arm, seat }: { arm: Arm; seat: number }): JSX.Element {
  return <Portrait instance={armInstance(arm, seat)} size={34} />;
}

export function costText(cost: Amounts, say: Say): string {
  return counts(cost)
    .map(([element, amount]) => say("board.amount", { amount, name: say(`element.${element}`) }))
    .join(" + ");
}

export function CommandTile({
  controls,
  command,
  why,
  ...tile
}: { controls: Controls; command: Command } & Omit<
  ComponentProps<typeof Action>,
  "onClick"
>): JSX.Element {
  return (
    <Action {...tile} why={why ?? controls.why(command)} onClick={() => controls.order(command)} />
  );
}

export function DutySwitch({
  controls,
  tower,
  sector,
  duty,
}: TabProps & { duty: StandingOrder }): JSX.Element {
  return (
    <Check
      label={controls.say(`duty.${duty}`)}
      value={tower.inside.duties[duty]}
      onChange={(on) => controls.order({ type: "automate", sector, duty, on })}
    />
  );
}

interface WorkerSliderProps {
  say: Say;
  label: string;
  note: string;
  men: number;
  most: number;
  /** The task's progress runs from 0 to 1. */
  done?: number;
  children: ComponentChildren;
  onChange(men: number): void;
}

/** Sets the number of men at one task. A drag calls `onChange` once, when it ends. */
export function WorkerSlider({
  say,
  label,
  note,
  men,
  most,
  done,
  children,
  onChange,
}: WorkerSliderProps): JSX.Element {
  const [dragged, setDragged] = useState<number | null>(null);
  const step = men < 10 ? 1 : Math.ceil(most / 20);
  return (
    <div class="epochs-workers">
      <div class="row">
        {children}
        <b class="grow">{label}</b>
        <small>{note}</small>
      </div>
      {done !== undefined && <progress value={done} aria-label={label} />}
      <div class="row">
        <IconButton
          icon="minus"
          label={say("board.fewer", { job: label })}
          onClick={() => onChange(Math.max(0, men - step))}
        />
        <input
          type="range"
          class="grow"
          aria-label={say("board.menFor", { job: label })}
          max={most}
          value={dragged ?? men}
          onInput={({ currentTarget }) => setDragged(currentTarget.valueAsNumber)}
          onChange={({ currentTarget }) => {
            setDragged(null);
            onChange(currentTarget.valueAsNumber);
          }}
        />
        <IconButton
          icon="plus"
          label={say("board.more", { job: label })}
          onClick={() => onChange(clamp(men + step, men + 1, most))}
        />
        <b class="epochs-count">{compactNumber(dragged ?? men)}</b>
      </div>
    </div>
  );
}

export function sliderMax({ inside }: Tower, men: number, limit = USEFUL_MEN): number {
  return clamp(men + inside.men, men, limit);
}

/** Shows a running job's slider, with its progress and its remaining time. */
export function JobSlider(
  props: TabProps & {
    job: JobName;
    label: string;
    limit?: number;
    note?: string;
    children: ComponentChildren;
  },
): JSX.Element | null {
  const {
    controls: { say, order },
    tower,
    sector,
    job,
  } = props;
  const task = tower.inside[job];
  if (!task) return null;
  const left = task.needed * ("count" in task ? task.count : 1) - task.work;
  return (
    <WorkerSlider
      say={say}
      label={props.label}
      note={props.note ?? (task.men > 0 ? formatDuration(left / task.men) : say("board.stalled"))}
      men={task.men}
      most={sliderMax(tower, task.men, props.limit)}
      done={task.work / task.needed}
      onChange={(men) => order({ type: "assign", sector, job, men })}
    >
      {props.children}
    </WorkerSlider>
  );
}
