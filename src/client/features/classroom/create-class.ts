import { t } from "../../../sdk/board/text/catalogue.ts";
import { withHostKey } from "../../base/api/host-key.ts";
import { randomKey } from "../../base/api/random-key.ts";
import { api } from "../../base/api/request.ts";

let creationKey = randomKey();

/** After a reply that was lost, the next call gets the same class. */
export async function createClass(): Promise<{ code: string; title: string; token: string }> {
  const title = t("class.default");
  const { code, teacherToken } = await withHostKey((headers) =>
    api("POST /api/classes", { body: { title, key: creationKey }, headers }),
  );
  creationKey = randomKey();
  return { code, title, token: teacherToken };
}
