import type { JSX } from "preact";
import { renderSVG } from "uqr";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { share } from "../text/en/share.ts";
import "./qr.css";

addText(share);

export default function Qr({ text }: { text: string }): JSX.Element {
  const svg = encodeURIComponent(renderSVG(text, { border: 3 }));
  return <img class="qr" src={`data:image/svg+xml,${svg}`} alt={t("share.qr")} />;
}
