import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { publicUrl } from "../api/site.ts";
import { share } from "../text/en/share.ts";
import { Lazy } from "./Lazy.tsx";

addText(share);

interface Props {
  path: string;
  label: string;
  /** This text goes before the link in a chat app. */
  text?: string;
  /** If this is set, `text` is shown and copied together with the link. */
  whole?: boolean;
  qr?: boolean;
}

export async function copyField(
  field: HTMLInputElement | HTMLTextAreaElement | null,
): Promise<void> {
  field?.select();
  try {
    await navigator.clipboard.writeText(field?.value ?? "");
    toast(t("share.copied"));
  } catch {
    toast(t(document.execCommand("copy") ? "share.copied" : "share.copyByHand"));
  }
}

/**
 * Shows a link to copy, share or scan. Over plain HTTP, the clipboard API and the share sheet are missing.
 */
export function ShareLink({ path, label, text, whole, qr }: Props): JSX.Element {
  const url = useLoaded(() => publicUrl(path), [path]).value ?? location.origin + path;
  const shown = whole ? `${text} ${url}` : url;
  const field = useRef<HTMLInputElement>(null);
  const canShare = "share" in navigator;
  return (
    <div class="stack">
      <div class="row">
        <input
          ref={field}
          class="grow"
          readOnly
          value={shown}
          aria-label={label}
          onFocus={() => field.current?.select()}
        />
        <button
          type="button"
          class={text && !canShare ? "primary" : undefined}
          onClick={() => copyField(field.current)}
        >
          {t("share.copy")}
        </button>
        {canShare && (
          <button
            type="button"
            class={text ? "primary" : undefined}
            onClick={() => navigator.share({ text, url }).catch(() => {})}
          >
            {t("share.share")}
          </button>
        )}
      </div>
      {qr && <Lazy load={() => import("./Qr.tsx")} text={url} />}
    </div>
  );
}
