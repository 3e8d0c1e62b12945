import type { JSX } from "preact";
import { formatDuration } from "../../../../sdk/board/text/duration.ts";
import { whyNotResearch } from "../../rules/commands/refusals.ts";
import { bestDesign, hasUsableDesign } from "../../rules/economy/inventory.ts";
import {
  type Figures,
  INVENTIONS,
  type Invention,
  isNuclear,
  NEWEST_FIRST,
  researchFactor,
  shieldHp,
} from "../../rules/figures.ts";
import { compactNumber } from "../describe.ts";
import { crewOf } from "../play/jobs.ts";
import type { Say } from "../types.ts";
import {
  ArmPicture,
  CommandTile,
  costText,
  DutySwitch,
  JobSlider,
  type TabProps,
} from "./parts.tsx";

export function purpose(figures: Figures, invention: Invention, say: Say): string {
  if (isNuclear(invention)) return say(`research.${invention}`);
  const { kind } = INVENTIONS[invention];
  const { damage } = figures.arms[invention];
  return say(`research.${kind}`, { damage, hp: compactNumber(shieldHp(figures, invention)) });
}

export function ResearchTab(props: TabProps): JSX.Element {
  const { controls, tower, sector } = props;
  const { say, level, view } = controls;
  const { inside, epoch } = tower;
  const men = Math.max(inside.research?.men ?? 0, crewOf(tower));
  const ready = (name: Invention): boolean => !whyNotResearch(view, tower, name, level);
  // The current epoch's inventions come first, because they lead to the next epoch.
  const distance = (name: Invention): number => (INVENTIONS[name].epoch - epoch + 10) % 10;
  const offered = NEWEST_FIRST.filter(
    (name) => name !== inside.research?.invention && !hasUsableDesign(inside, name, level),
  )
    .filter(
      (name) => ready(name) || (distance(name) <= 1 && (view.options.nukes || !isNuclear(name))),
    )
    .sort((a, b) => distance(a) - distance(b));
  return (
    <>
      <DutySwitch {...props} duty="research" />
      {inside.research && (
        <JobSlider {...props} job="research" label={say(`invention.${inside.research.invention}`)}>
          <ArmPicture seat={tower.owner} arm={inside.research.invention} />
        </JobSlider>
      )}
      <div class="actions grid">
        {offered.map((invention) => {
          const design = bestDesign(inside.store, level.designs[invention]);
          const work = researchFactor(level.figures, epoch, invention, design?.terrific ?? false);
          const notes = [purpose(level.figures, invention, say), costText(design?.cost ?? {}, say)];
          return (
            <CommandTile
              key={invention}
              controls={controls}
              command={{ type: "research", sector, invention, men }}
              label={say(`invention.${invention}`)}
              picture={<ArmPicture seat={tower.owner} arm={invention} />}
              price={design && <small>{formatDuration(work / Math.max(1, men))}</small>}
              note={[...notes, ...(design?.terrific ? [say("research.terrific")] : [])].join(" · ")}
            />
          );
        })}
      </div>
      {!inside.research && !offered.some(ready) && <p class="quiet">{say("research.none")}</p>}
    </>
  );
}
