import type { JSX } from "preact";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import Qr from "../../../base/ui/Qr.tsx";
import { formatCode, useAddress } from "../join-address.ts";
import type { TeacherContext } from "./context.ts";

/** Shows a slip for each pupil, to be printed and cut apart. The rest of the page is not printed. */
export default function Slips({
  context: {
    reply: { code },
    teacher,
  },
}: {
  context: TeacherContext;
}): JSX.Element {
  const { origin, typed } = useAddress();
  return (
    <>
      <button type="button" class="primary" onClick={() => print()}>
        {t("teach.print")}
      </button>
      <ul class="slips">
        {teacher.pupils.map(({ id, name, realName, slip }) => (
          <li key={id} class="row">
            <div class="grow">
              <h2>
                <bdi>{realName ?? name}</bdi>
              </h2>
              {realName && (
                <p>
                  {t("class.nickname")}: <bdi>{name}</bdi>
                </p>
              )}
              <p class="quiet">{t("teach.slip.how", { address: typed, code: formatCode(code) })}</p>
              <b class="code">{formatCode(slip)}</b>
            </div>
            <Qr text={`${origin}/c/${code}#slip=${slip}`} />
          </li>
        ))}
      </ul>
    </>
  );
}
