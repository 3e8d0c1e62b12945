// Exports the class, imports one, or copies this one. An import and a copy each make a new class.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassFile } from "../../../../../engine/api/types.ts";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { download } from "../../../../../sdk/board/ui/download.ts";
import { FileButton } from "../../../../../sdk/board/ui/FileButton.tsx";
import { useTask } from "../../../../../sdk/board/ui/hooks.ts";
import { toast } from "../../../../../sdk/board/ui/toasts.tsx";
import { api } from "../../../../base/api/request.ts";
import { navigate } from "../../../../base/navigation.ts";
import { createClass } from "../../create-class.ts";
import type { TeacherContext } from "../context.ts";
import { fileName } from "../file-name.ts";
import { forgetToken, rememberedToken, storeToken } from "../token.ts";
import { copyOf, fetchExport, partsOf, readClassFile } from "./class-file.ts";

export function Transfer({ context: { client, reply } }: { context: TeacherContext }): JSX.Element {
  const [run, busy] = useTask();
  const [share, setShare] = useState<number | null>(null);
  const save = async (): Promise<void> => {
    const file = await fetchExport((from) =>
      client.call("GET /api/classes/{code}/export", { query: { from } }),
    );
    download(`${fileName(reply.title)}.json`, JSON.stringify(file));
  };
  /**
   * A class that could not be filled is deleted again. Its token is stored first, so that the teacher still
   * finds the class if that fails too, or if the page is closed.
   */
  const openAsNew = async (file: ClassFile): Promise<void> => {
    const parts = partsOf(file);
    const { code, title, token } = await createClass();
    storeToken(code, { title, token }, rememberedToken(reply.code) !== undefined);
    const target = { params: { code }, token };
    try {
      for (const [index, body] of parts.entries()) {
        setShare(index / parts.length);
        await api("POST /api/classes/{code}/import", { ...target, body });
      }
    } catch (error) {
      api("POST /api/classes/{code}/delete", target)
        .then(() => forgetToken(code, token))
        .catch(() => {});
      throw error;
    } finally {
      setShare(null);
    }
    navigate(`/c/${code}/teacher/tasks`);
    toast(t("transfer.done"));
  };
  return (
    <section class="card stack">
      <h2>{t("transfer.title")}</h2>
      <p class="quiet">{t("transfer.export.about")}</p>
      <div class="tiles">
        <button type="button" aria-busy={busy} onClick={() => run(save)}>
          {t("transfer.export")}
        </button>
        <FileButton
          label={t("transfer.import")}
          accept=".json,application/json"
          onFile={(file) => readClassFile(file).then(openAsNew)}
        />
      </div>
      <p class="quiet">{t("transfer.copy.about")}</p>
      <button type="button" aria-busy={busy} onClick={() => run(() => openAsNew(copyOf(reply)))}>
        {t("transfer.copy")}
      </button>
      {share !== null && <progress aria-label={t("transfer.import")} value={share} />}
    </section>
  );
}
