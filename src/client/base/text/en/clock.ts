/** These say what happens to a player who is late or away. */
export const clockMessages = {
  "time.seconds": "{count} seconds",
  "time.minutes": "{count|# minute|# minutes}",
  "notice.clock": "{length} a turn. When time runs out: {outcome}.",
  "clock.expiry.ask": "The others may skip the turn",
  "clock.expiry.skip": "The turn is skipped",
  "clock.expiry.bot": "A bot plays the turn",
  "clock.expiry.lose": "That player loses",
  "notice.standIn": "A bot plays for anyone who is away.",
} as const;
