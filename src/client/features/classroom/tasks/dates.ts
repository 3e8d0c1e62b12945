import { language } from "../../../base/text/language.ts";

/** The browser's own variant of the page's language decides the order of day and month. */
const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;

export function formatDay(time: number): string {
  return new Date(time).toLocaleDateString(locale, { day: "numeric", month: "short" });
}

export function formatMoment(time: number): string {
  const clock = new Date(time).toLocaleTimeString(locale, { timeStyle: "short" });
  return `${formatDay(time)}, ${clock}`;
}

/** Returns the local day as a date field holds it. */
export function toDateField(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}

/** Homework is due at the end of its day, in the teacher's time zone. */
export function endOfDay(dateField: string): number {
  return new Date(`${dateField}T23:59:59`).getTime();
}
