export const statusLink = {
  "siteStatus.link": "Today's quota and recent faults",
} as const;

export const status = {
  "siteStatus.title": "Site status",
  "siteStatus.key": "Host key",
  "siteStatus.key.about": "This page is for whoever runs the site. Enter its host key.",
  "siteStatus.key.wrong": "That is not this site's host key.",
  "siteStatus.key.open": "Open",
  "siteStatus.noKey": "This site has no host key",
  "siteStatus.noKey.about":
    "This page shows nothing until the site has one. Choose a phrase, and set it:",
  "siteStatus.noKey.cloudflare":
    "On Cloudflare, open your Worker in the dashboard. Under Settings, add a secret named HOST_KEY.",
  "siteStatus.noKey.laptop":
    "On your own computer, start the server with the environment variable HOST_KEY.",
  "siteStatus.verdict.plenty": "Another lesson fits today",
  "siteStatus.verdict.some": "Only some lessons still fit today",
  "siteStatus.verdict.little": "A whole lesson may not fit today",
  "siteStatus.verdict.none": "Today's quota is used up",
  "siteStatus.unreadable":
    "The figures and faults cannot be read until then either, because reading them needs quota too.",
  "siteStatus.lessons":
    "What is left is enough for about this many lessons of {minutes} minutes with {pupils} pupils:",
  "siteStatus.lessons.puzzles": "Puzzles",
  "siteStatus.lessons.turns": "A turn-based game in pairs",
  "siteStatus.lessons.realTime": "A real-time game in groups of four",
  "siteStatus.used": "Used today",
  "siteStatus.quota.rows": "Rows written",
  "siteStatus.quota.objectRequests": "Requests to objects",
  "siteStatus.quota.workerRequests": "Requests to the Worker",
  "siteStatus.quota.awake": "Seconds that objects were awake",
  "siteStatus.amount": "{used} of {quota}",
  "siteStatus.reset": "The quotas start again on {time}.",
  "siteStatus.estimate":
    "This is the site's own estimate for the free plan, and it can be too low. Cloudflare's dashboard has the exact figures, which also cover the account's other Workers. Once a quota is used up, this page may be unable to show anything.",
  "siteStatus.local": "No quota applies here",
  "siteStatus.local.about":
    "This site runs on your own computer. The daily quotas apply only on Cloudflare.",
  "siteStatus.faults": "Recent faults",
  "siteStatus.faults.none": "No fault has been recorded in the last 7 days.",
  "siteStatus.faults.about":
    "Each entry names what the server was working on when it failed. If one keeps coming back, open it and copy its text into a bug report.",
  "siteStatus.faults.count": "{count|once|# times}",
  "siteStatus.where.request": "Answering a request",
  "siteStatus.where.platform": "Storage or the server's network",
  "siteStatus.where.alarm": "A match's timer",
  "siteStatus.where.class alarm": "A class's timer",
  "siteStatus.where.tick": "A real-time match",
  "siteStatus.where.bot": "A bot's turn",
  "siteStatus.where.contest": "A contest",
  "siteStatus.where.duel": "A task against a bot",
  "siteStatus.where.push": "Sending a turn alert",
} as const;
