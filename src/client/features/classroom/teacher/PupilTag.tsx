import type { JSX } from "preact";
import type { PupilInfo } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import type { TeacherContext } from "./context.ts";

interface Props {
  context: TeacherContext;
  pupil: PupilInfo;
}

/** Shows how the pupil is connected. The marks differ in shape as well as in colour. */
export function Presence({ context, pupil }: Props): JSX.Element {
  const presence = context.overview.present[pupil.id] ?? (pupil.joined ? "away" : "never");
  const label = t(`teach.link.${presence}`);
  return <span class={`presence ${presence}`} role="img" aria-label={label} title={label} />;
}

export function PupilTag({ context, pupil }: Props): JSX.Element {
  return (
    <span class="row tag">
      <Presence context={context} pupil={pupil} />
      <bdi>{pupil.name}</bdi>
    </span>
  );
}
