import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { Confirm } from "../../../../../sdk/board/ui/Confirm.tsx";
import { Dialog } from "../../../../../sdk/board/ui/Dialog.tsx";
import { FileButton } from "../../../../../sdk/board/ui/FileButton.tsx";
import { Select } from "../../../../../sdk/board/ui/fields.tsx";
import { useTask } from "../../../../../sdk/board/ui/hooks.ts";
import { toast } from "../../../../../sdk/board/ui/toasts.tsx";
import { language } from "../../../../base/text/language.ts";
import type { ClassClient } from "../../class-client.ts";
import { explainFault } from "./faults.ts";
import { ListPreview } from "./ListPreview.tsx";
import { LIST_BYTES, readTable } from "./table.ts";

const ENCODINGS = ["utf-8", "windows-1252", "windows-1250", "macintosh", "gb18030"] as const;

export default function ListDialog({
  client,
  onClose,
}: {
  client: ClassClient;
  onClose(): void;
}): JSX.Element {
  const [text, setText] = useState("");
  const [opened, setOpened] = useState<{ file: File; encoding: string } | null>(null);
  const [run, busy] = useTask();
  const [known, setKnown] = useState<string[]>([]);
  const table = text.trim() ? readTable(text) : null;
  const fault = table && "fault" in table ? table : null;

  const add = async (names: string[]): Promise<void> => {
    const reply = await client.change("POST /api/classes/{code}/list", {
      body: { names, locale: language },
    });
    if (reply.known.length > 0) setKnown(reply.known);
    else onClose();
  };

  const open = async (file: File, encoding = "utf-8"): Promise<void> => {
    if (file.size > LIST_BYTES)
      return toast(t("list.fault.large", { kilobytes: LIST_BYTES / 1024 }));
    setOpened({ file, encoding });
    // Unlike `file.text()`, this follows a byte-order mark, as Excel's "Unicode text" has.
    const reader = new FileReader();
    reader.onload = () => setText(String(reader.result));
    reader.readAsText(file, encoding);
  };
  if (known.length > 0) {
    const question = {
      label: t("list.again", { count: known.length }),
      sure: t("list.known", { names: known.join(", ") }),
      act: () =>
        client.change("POST /api/classes/{code}/list", {
          body: { names: known, again: true, locale: language },
        }),
    };
    return <Confirm question={question} onClose={onClose} />;
  }
  return (
    <Dialog title={t("list.title")} unsaved={text.trim() !== ""} onClose={onClose}>
      <p class="quiet">{t("list.about")}</p>
      <label class="field">
        {t("list.text")}
        <textarea
          rows={6}
          wrap="off"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <FileButton label={t("list.open")} accept=".csv,.tsv,.txt,text/*" onFile={open} />
      {fault && (
        <p class="notice" role="alert">
          {explainFault(fault)}
        </p>
      )}
      {opened && (fault?.fault === "encoding" || opened.encoding !== "utf-8") && (
        <Select
          label={t("list.encoding")}
          value={opened.encoding}
          items={ENCODINGS.map((value) => ({ value, label: t(`list.encoding.${value}`) }))}
          onChange={(encoding) => open(opened.file, encoding)}
        />
      )}
      {Array.isArray(table) && (
        <ListPreview key={text} rows={table} busy={busy} onAdd={(names) => run(() => add(names))} />
      )}
    </Dialog>
  );
}
