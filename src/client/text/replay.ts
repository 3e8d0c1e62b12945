export const replay = {
  "replay.play": "Play",
  "replay.pause": "Pause",
  "replay.previous": "Step back",
  "replay.next": "Step forward",
  "replay.position": "Position in the match",
  "replay.speed": "Speed",
} as const;
