import type { ClassReply, Overview, PupilInfo } from "../../../../engine/api/types.ts";
import type { ClassClient } from "../class-client.ts";
import type { ClassWork } from "./tasks/class-work.ts";

/** Every part of the teacher's page receives this. */
export interface TeacherContext {
  client: ClassClient;
  reply: ClassReply;
  teacher: NonNullable<ClassReply["teacher"]>;
  overview: Overview;
  work: ClassWork;
}

export function pupilOf({ teacher }: TeacherContext, id: number): PupilInfo | undefined {
  return teacher.pupils.find((pupil) => pupil.id === id);
}

export function fullName({ name, realName }: PupilInfo): string {
  return realName ? `${name} (${realName})` : name;
}

/** Teachers know their pupils by their real names, where they have entered them. */
export function knownName({ name, realName }: PupilInfo): string {
  return realName ?? name;
}

export function byName(pupils: PupilInfo[]): PupilInfo[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...pupils].sort((a, b) => compare(knownName(a), knownName(b)));
}

/** Returns the error of the pupil's program in their running match, or else the last stored error. */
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
