/**
 * These sentences are part of the program editor's catalogue. They are kept outside the client because
 * `GET /api/games/GAME/messages` has served them since release 0.1.0.
 */
export const servedEditorMessages = {
  "language.javascript": "JavaScript",
  "language.script": "Script",
  "trial.inMatch": "Match {number}:",
  "trial.match": "Watch match {number}: place {rank}",
  "trial.place": "{rank}.",
  "trial.rival": "Opponent",
  "trial.score": "Your program wins {wins} of {matches|# match|# matches}.",
} as const;
