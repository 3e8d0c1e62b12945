import type { JSX } from "preact";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { download } from "../../../../sdk/board/ui/download.ts";
import { CODE_LANGUAGES } from "../../../../sdk/game/programs.ts";
import type { EditorGame } from "../game.ts";
import { BOT_FILES, botFile, ownProgram } from "./bot-file.ts";

export interface BotDownloadProps {
  matchId: string;
  token: string;
}

/** Explains how to play a seat from one's own computer, and offers the file for it. */
export default function BotDownload(props: BotDownloadProps & { game: EditorGame }): JSX.Element {
  const { game, matchId, token } = props;
  const address = `${location.origin}/api/matches/${matchId}`;
  return (
    <div class="stack">
      <p>{t("connect.download")}</p>
      <div class="tiles">
        {CODE_LANGUAGES.map((language) => (
          <button
            key={language}
            type="button"
            onClick={() =>
              download(BOT_FILES[language].name, botFile(game, language, address, token))
            }
          >
            {t("connect.file", { language: t(`language.${language}`) })}
          </button>
        ))}
      </div>
      {CODE_LANGUAGES.filter((language) => ownProgram(game, language) === null).map((language) => (
        <p key={language} class="notice">
          {t("connect.starter", { language: t(`language.${language}`) })}
        </p>
      ))}
      <p>
        {t("connect.run")} <code>{BOT_FILES.python.command}</code> ·{" "}
        <code>{BOT_FILES.javascript.command}</code>
      </p>
      <p>{t("connect.change")}</p>
    </div>
  );
}
