// A link to the lesson plans notes where it stands, so that their back arrow can return there.
import type { ComponentChildren, JSX } from "preact";
import { readTabEntry, writeTabEntry } from "../../base/storage/entries.ts";

const ENTRY = "lessons:origin";

/** Returns the path of the page from which this tab opened the lesson plans. */
export function lessonsOrigin(): string {
  return readTabEntry(ENTRY) || "/";
}

interface Props {
  /** Without a lesson's number, the link leads to the list. */
  lesson?: number;
  class?: string;
  children: ComponentChildren;
}

export function LessonsLink({ lesson, ...rest }: Props): JSX.Element {
  return (
    <a
      {...rest}
      href={lesson ? `/lessons/${lesson}` : "/lessons"}
      onClick={() => writeTabEntry(ENTRY, location.pathname)}
    />
  );
}
