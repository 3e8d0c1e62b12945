export const CLUB_LIMITS = {
  members: 50,
  /** A club's page asks each running match how it stands, so this bounds the cost of opening it. */
  runningMatches: 50,
  /** A member may have started this many matches in which someone else has not moved yet. */
  unansweredSent: 5,
  /** This many matches may wait for a member's first move. One other member alone cannot reach it. */
  unansweredReceived: 10,
  resultsPerPage: 20,
} as const;
