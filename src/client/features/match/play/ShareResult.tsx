import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../../sdk/board/text/errors.ts";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { download } from "../../../../sdk/board/ui/download.ts";
import { useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import { ShareLink } from "../../../base/ui/ShareLink.tsx";
import { type PicturedResult, resultPicture } from "./result-picture.ts";

interface Props {
  result: PicturedResult;
  /** This is null for a match that nobody else can open. */
  replayPath: string | null;
  onClose(): void;
}

/** The picture is made before the tap that shares it, because a share sheet must open within a tap. */
export default function ShareResult({ result, replayPath, onClose }: Props): JSX.Element {
  const { value, error } = useLoaded(async () => {
    const file = await resultPicture(result);
    return { file, url: URL.createObjectURL(file) };
  }, []);
  useEffect(() => () => value && URL.revokeObjectURL(value.url), [value]);
  const files = value ? [value.file] : [];
  const canShare = navigator.canShare?.({ files });
  return (
    <Dialog title={t("result.share")} onClose={onClose}>
      {error !== undefined ? <p role="alert">{explain(error)}</p> : !value && <Loading />}
      {value && (
        <>
          <img class="result-picture" src={value.url} alt={result.headline} />
          <button
            type="button"
            class="primary"
            onClick={() =>
              canShare
                ? navigator.share({ files }).catch(() => {})
                : download(value.file.name, value.file)
            }
          >
            {t(canShare ? "result.sharePicture" : "result.savePicture")}
          </button>
        </>
      )}
      {replayPath && (
        <>
          <h3>{t("match.replay")}</h3>
          <ShareLink path={replayPath} label={t("match.replay")} />
          <p class="quiet">{t("result.shareMoment")}</p>
        </>
      )}
    </Dialog>
  );
}
