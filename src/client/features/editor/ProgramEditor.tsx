import type { JSX } from "preact";
import { useDrafts } from "./drafts.ts";
import { Editor, type EditorProps } from "./Editor.tsx";

/** Connects the editor to a game's drafts. */
export default function ProgramEditor(props: Omit<EditorProps, "drafts">): JSX.Element {
  return <Editor {...props} drafts={useDrafts(props.game)} />;
}
