import type { JSX } from "preact";
import type { TrialProps, TrialSetup } from "./props.ts";
import { SeriesTrial } from "./SeriesTrial.tsx";
import { SingleTrial } from "./SingleTrial.tsx";
/**
 * Implements "Try it", which plays the program against bots in the browser and shows the result as a
 * replay.
 */
export default function Trial(props: TrialProps & TrialSetup): JSX.Element {
  const { series } = props.plan;
  return series ? <SeriesTrial {...props} series={series} /> : <SingleTrial {...props} />;
}
