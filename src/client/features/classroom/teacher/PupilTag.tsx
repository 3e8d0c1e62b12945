import type { JSX } from "preact";
import type { PupilInfo } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import type { TeacherContext } from "./context.ts";

/**
 * Shows a nickname with a mark for how the pupil is connected. The marks differ in shape as well as in
 * colour.
 */
export function PupilTag({
  context,
  pupil,
}: {
  context: TeacherContext;
  pupil: PupilInfo;
}): JSX.Element {
  const presence = context.overview.present[pupil.id] ?? (pupil.joined ? "away" : "never");
  const label = t(`teach.link.${presence}`);
  return (
    <span class="row tag">
      <span class={`presence ${presence}`} role="img" aria-label={label} title={label} />
      <bdi>{pupil.name}</bdi>
    </span>
  );
}
