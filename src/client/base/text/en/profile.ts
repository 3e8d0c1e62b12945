export const profile = {
  "profile.title": "My profile",
  "profile.about":
    "Your matches, campaign and programs are kept with this profile. It needs no sign-up.",
  "profile.save": "Save",
  "profile.saved": "Saved.",
  "profile.code": "Your recovery code",
  "profile.code.about":
    "If an invite opens in a browser that does not know you, tap “I am already playing” and type this code.",
  "profile.transfer": "Play on another device",
  "profile.transfer.about":
    "Open this link there, or scan the code. Keep it to yourself: whoever has it can play as you.",
  "profile.link": "Personal link",
  "profile.paste": "Paste a personal link",
  "profile.open": "Open",
  "profile.welcome": "Welcome back, {name}.",
  "profile.people": "People on this device",
  "profile.current": "Playing now",
  "profile.new": "New profile's name",
  "profile.add": "Add",
  "profile.shared": "On a shared computer",
  "profile.guest": "Play as a guest",
  "profile.guest.about": "A guest leaves no trace here once the tab is closed.",
  "profile.guest.end": "Stop being a guest",
  "profile.guest.ask":
    "You have matches or programs as a guest. Keep them in this device's profile?",
  "profile.guest.keep": "Keep them",
  "profile.guest.drop": "Forget them",
  "profile.localOnly": "On this site, a profile stays on its device until you have joined a match.",
  "profile.leave": "Remove from this device",
  "profile.leave.sure": "You will need your personal link to get this profile back. Go on?",
  "profile.erase": "Delete this profile",
  "profile.erase.sure":
    "This deletes the profile everywhere, with its list of matches, campaign and programs. Your name stays in matches until they expire. Go on?",
  "problem.unknown_profile":
    "That link belongs to no profile. It may be incomplete, or the profile was deleted.",

  "alerts.title": "Turn alerts",
  "alerts.start": "Alert me when it is my turn",
  "alerts.stop": "Turn alerts off",
  "alerts.on": "This device is alerted when it is your turn.",
  "alerts.off": "Get a notification when it is your turn, and before your time runs out.",
  "alerts.failed": "This browser could not set up notifications.",
  "alerts.blocked":
    "Notifications are blocked for this site. Allow them in the browser's settings.",
  "alerts.install":
    "Alerts need Matchstick on your home screen. Copy your personal link below. Tap Share, then Add to Home Screen. Open Matchstick from there, and paste the link under My profile.",
  "alerts.elsewhere":
    "This browser cannot alert you. Copy your personal link below and open it in your usual browser, which brings your matches along.",
  "alert.turn": "It is your turn.",
  "alert.reminder": "Your time is running out.",
  "alert.started": "The match has started.",
  "alert.over": "The match is over.",
  "alert.claim": "A player asks to get back in.",
  "alert.recovered": "A seat was opened on another device.",
  "alert.missed": "Your time ran out.",
  "alert.rematch": "A player wants a rematch.",
  "alert.challenge": "A member of your club has started a match with you.",

  "mine.rematch": "A rematch is waiting for you",
  "mine.unsent": "{count|# move|# moves} not sent yet",
  "mine.stale": "The server cannot be reached, so this list may be out of date.",
  "mine.title": "My matches",
  "mine.lobby": "Waiting for players",
  "mine.running": "Under way",
  "mine.lost": "Your seat needs recovering",
  "mine.campaign": "Campaign level {level}",
  "mine.finished": "Finished ({count})",
  "mine.remove": "Remove from my list",
  "mine.remove.sure":
    "This match is not over. Removing it does not resign, and you would have to recover your seat. Go on?",
} as const;
