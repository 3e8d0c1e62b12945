import type { JSX } from "preact";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { IconButton } from "../../../../sdk/board/ui/Icon.tsx";
import { readEntry, writeLocalEntry } from "../../../base/storage/entries.ts";

interface Props {
  match: MatchReply;
  /** While the chat is open, its lines count as read. */
  isOpen: boolean;
  onClick(): void;
}

/** Opens the chat. The button is hidden to make room for Undo, unless there are unread lines. */
export function ChatButton({ match, isOpen, onClick }: Props): JSX.Element | null {
  const lines = Object.entries(match.chat ?? {});
  const name = `read:${match.id}`;
  if (isOpen && lines.length > 0) writeLocalEntry(name, Number(lines.at(-1)?.[0]));
  const read = readEntry<number>(name) ?? 0;
  const count = lines.filter(
    ([number, { seat }]) => Number(number) > read && seat !== match.seat,
  ).length;
  if (count === 0 && (lines.length === 0 || match.canUndo)) return null;
  const label = count > 0 ? t("match.chat.unread", { count }) : t("match.chat");
  return (
    <IconButton icon="chat" class={count > 0 ? "unread" : ""} label={label} onClick={onClick} />
  );
}
