/** The paths at which the page is served, but for the owner's. */
export const PAGES =
  /^\/((r\/[^/]+(\/review)?|solo|drill|analysis|replay|review|bots|about|[ac]\/[^/]+|me|link|leaderboard|players\/[^/]+|puzzles(\/[^/]+|\/daily\/[^/]+)?)\/?)?$/;
