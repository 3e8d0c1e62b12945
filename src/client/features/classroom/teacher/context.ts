import type { ClassReply, Overview, PupilInfo } from "../../../../engine/api/types.ts";
import type { ClassLink } from "../link.ts";

/** What every part of the teacher's page is handed. */
export interface TeacherContext {
  link: ClassLink;
  reply: ClassReply;
  teacher: NonNullable<ClassReply["teacher"]>;
  overview: Overview;
}

export function pupilOf({ teacher }: TeacherContext, id: number): PupilInfo | undefined {
  return teacher.pupils.find((pupil) => pupil.id === id);
}

export function fullName({ name, realName }: PupilInfo): string {
  return realName ? `${name} (${realName})` : name;
}

/** The error in their running match, or else the last that was stored. */
export function latestError(
  { teacher, overview }: TeacherContext,
  { id, error }: PupilInfo,
): string | null {
  const live = teacher.groups.flatMap(
    ({ pupils, ranks }, index) =>
      (!ranks && overview.reports[index]?.errors[pupils.indexOf(id)]) || [],
  );
  return live.at(-1) ?? error;
}
