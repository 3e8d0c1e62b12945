export const replay = {
  "replay.play": "Play",
  "replay.pause": "Pause",
  "replay.previous": "Step back",
  "replay.next": "Step forward",
  "replay.position": "Position in the match",
  "replay.speed": "Speed: {speed}×",
  "replay.back": "Back to the match",
  "replay.moment": "Link to this moment",
  "replay.viewpoint": "Whose eyes",
  "replay.everything": "See everything",
  "replay.none": "The match has not started yet.",
} as const;
