/** The errors that only a club gives. They are part of `PROBLEMS`. */
export const CLUB_PROBLEMS = {
  not_in_club: [401, "You are not a member of this club. Ask a member for its link."],
  unknown_invite: [403, "This link to the club is incomplete or was replaced. Ask for a new one."],
  club_owner_required: [403, "Only the club's owner can do that."],
  member_required: [403, "Only a member of the club can do that. Join it first."],
  unknown_club: [
    404,
    "There is no such club. The link may be incomplete, or the club was deleted.",
  ],
  unknown_member: [404, "That person is not in the club."],
  club_full: [409, "A club has at most {limit} members."],
  member_name_taken: [409, "Someone in this club is already called {name}."],
  too_many_running: [409, "A club has at most {limit} running matches. Finish one first."],
  too_many_unanswered: [
    409,
    "{limit} of your matches still wait for someone's first move. Call one off, or wait.",
  ],
  member_busy: [409, "{name} has not answered {limit} matches yet. Try again later."],
  club_match: [409, "In a club, the next match is started on the club's page."],
  rated_match: [409, "In a club's match, you cannot hand your seat to a bot."],
  cannot_decline: [409, "Only a club's match can be declined, and only until it is answered."],
} as const;
