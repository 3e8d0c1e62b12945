import type { JSX } from "preact";
import { useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import type { ClassClient } from "../class-client.ts";
import { describeGroup } from "../RoundMatches.tsx";

/** Lists who plays whom in a round, by nickname. */
export function Pairings({ client, number }: { client: ClassClient; number: number }): JSX.Element {
  const { value: round } = useLoaded(
    () => client.call("GET /api/classes/{code}/rounds/{number}", { params: { number } }),
    [number, client.connection.reply.value?.version],
  );
  return (
    <ul class="pairings">
      {round?.groups.map((group, index) => (
        <li key={index}>
          <bdi>{describeGroup(group, index, round.names)}</bdi>
        </li>
      ))}
    </ul>
  );
}
