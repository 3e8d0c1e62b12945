export const check = {
  "check.title": "Check this device",
  "check.about": "Open this page on a pupil's device, on the school's network, before the lesson.",
  "check.running": "Checking…",
  "check.works": "Works",
  "check.fails": "Does not work",
  "check.server": "Reaching the server",
  "check.server.fails":
    "Requests to {host} do not get through. Nothing can be played until they do.",
  "check.socket": "WebSockets",
  "check.socket.fails":
    "WebSockets to {host} are blocked or swallowed. Games still work, but more slowly, and use more of the free quota. Please allow WebSocket upgrades to that host.",
  "check.stream": "Streamed responses",
  "check.stream.fails":
    "Responses from {host} of the type text/event-stream are held back. Without WebSockets, games then update only every 3 seconds. Please exempt that host from buffering.",
  "check.storage": "Storage in the browser",
  "check.storage.fails":
    "The browser keeps no site data for {host}. Pupils need their personal code after every reload. Please allow local storage for that host.",
  "check.drawing": "Drawing the boards",
  "check.drawing.fails":
    "This browser cannot draw the boards. Please update it: Safari 16, Chrome 108 and Firefox 121 are the oldest that can.",
  "check.verdict.good": "This device is ready.",
  "check.verdict.usable": "This device can play, with the limits below.",
  "check.verdict.bad": "This device cannot play yet.",
  "check.note": "Note for the school's IT",
  "check.note.start":
    "We would like to use Matchstick, a set of classroom games, at {origin}. It talks to that one host, and needs no account and no installation.",
  "check.note.fine": "A check on a pupil's device found nothing to change.",
  "check.note.device": "Checked on {date} with {browser}",
} as const;
