// Shows a unit's solutions. They come from the server, for a teacher's token that this device holds.
import type { JSX } from "preact";
import { explain } from "../../../sdk/board/text/errors.ts";
import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../sdk/board/ui/LazyPart.tsx";
import type { Snippet } from "../../../sdk/game/puzzles.ts";
import { ApiError } from "../../base/api/api-error.ts";
import { request } from "../../base/api/request.ts";
import { entryNames, readEntry, readTabEntry, tabEntryNames } from "../../base/storage/entries.ts";
import WorldStill from "../puzzles/world/WorldStill.tsx";
import { Listing, TextOf, useLanguage } from "./Listing.tsx";
import type { LessonProps } from "./Plan.tsx";
import { Marked, say } from "./sentences.tsx";

const CLASS = "class:";
/** These statuses mean that the token is no teacher's, or that its class is gone. */
const REFUSALS = [401, 403, 404];

/** Returns null if this device is the teacher of no class. */
async function fetchSolutions(): Promise<Record<string, Snippet> | null> {
  for (const name of new Set([...tabEntryNames(CLASS), ...entryNames(CLASS)])) {
    const token = readTabEntry(name) ?? readEntry<{ token: string }>(name)?.token;
    const params = { code: name.slice(CLASS.length) };
    try {
      return (await request("GET /api/classes/{code}/solutions", { token, params })).solutions;
    } catch (error) {
      if (!(error instanceof ApiError && REFUSALS.includes(error.status))) throw error;
    }
  }
  return null;
}

export function Solutions({ course, lesson, puzzles }: LessonProps): JSX.Element {
  const { value: solutions, error } = useLoaded(fetchSolutions, []);
  const [language, languageField] = useLanguage(lesson.unit);
  if (solutions === undefined && !error) return <Loading />;
  if (!solutions)
    return (
      <p class="card" role="alert">
        {error ? explain(error) : <Marked text={say("solutions.locked")} />}
      </p>
    );
  return (
    <>
      {languageField}
      <p>{say("solutions.about")}</p>
      {puzzles.map((puzzle) => {
        const { id, hints } = puzzle;
        const snippet = solutions[id];
        return (
          <section key={id} class="card halves solution">
            <div class="stack">
              <h2>
                <a href={`/puzzles/${id}`}>{course.titleOf(id)}</a>
              </h2>
              <WorldStill puzzle={puzzle} isPlain />
              <p>
                <TextOf {...{ id, language }} part="brief" />
              </p>
            </div>
            <div class="stack">
              {snippet && <Listing {...{ id, snippet, language }} />}
              <h3>{say("solutions.hints")}</h3>
              <ol>
                {Array.from({ length: hints }, (_, index) => (
                  <li key={index}>
                    <TextOf {...{ id, language }} part={`hint.${index + 1}`} />
                  </li>
                ))}
              </ol>
            </div>
          </section>
        );
      })}
    </>
  );
}
