import { language } from "../../base/text/language.ts";

/** The device's region decides details such as the 24-hour clock, if the device has the page's language. */
const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
const time = { hour: "numeric", minute: "2-digit" } as const;

export const amounts = new Intl.NumberFormat(locale);
export const shares = new Intl.NumberFormat(locale, { style: "percent" });
export const weekdayTimes = new Intl.DateTimeFormat(locale, { weekday: "long", ...time });
export const dateTimes = new Intl.DateTimeFormat(locale, {
  day: "numeric",
  month: "short",
  ...time,
});
