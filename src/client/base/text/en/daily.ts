export const dailyMessages = {
  "daily.title": "Daily challenge",
  "daily.today": "Today: {game}",
  "daily.about":
    "Everyone gets the same map today. You have one try, and it takes about five minutes.",
  "daily.play": "Play today’s challenge",
  "daily.continue": "Continue your try",
  "daily.done": "Done for today",
  "daily.offline": "Needs a connection",
  "daily.next": "Until the next challenge",
  "daily.streak": "{count|# day|# days} in a row",
  "daily.streak.none": "Start a streak",
  "daily.longest": "Your longest streak: {count|# day|# days}",
  "daily.line": "Matchstick daily {date} · {game} · {score}",
  "daily.share": "Your result, to paste into a chat",
  "daily.inClub": "Scores in {title}",
  "daily.nobody": "No member has played today’s challenge yet.",
} as const;
