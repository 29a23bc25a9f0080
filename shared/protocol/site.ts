// What a site says of itself, and what its owner sees.

/** For how many days things are kept that are of no more use. The page /about states these. */
export const KEPT_DAYS = {
  unusedPlayer: 365,
  linkCode: 1,
  roomByDays: 30,
  botMatch: 30,
  emptyArena: 30,
  report: 90,
};

export const LONGEST_NOTICE = 200;

/** The page is built and linted for these, and older ones are told so. Edge counts as Chrome. */
export const OLDEST_BROWSERS = { chrome: '115', firefox: '121', safari: '16.4' };

/** What the owner has set at start-up. */
export interface SiteSettings {
  readonly name: string | null;
  readonly contact: string | null;
  readonly about: string | null;
  /** After how many days finished matches are removed; null for never. */
  readonly keepDays: number | null;
  /** Whether the page /owner is on, so that someone reads reports. */
  readonly hasOwnerPage: boolean;
}

export interface Site extends SiteSettings {
  /** It is shown on every page. */
  readonly notice: string | null;
}

export interface NameReport {
  readonly player: string;
  /** The names that the player had when they were reported. */
  readonly names: readonly string[];
  readonly at: number;
}

export interface OwnerOverview {
  readonly servers: number;
  /** Browsers and programs that are in a room or an arena, or follow their player. */
  readonly online: number;
  readonly store: string;
  /** Null while the store does not work. `fault` then says why. */
  readonly stored: {
    readonly answerMs: number;
    readonly openRooms: number;
    readonly finishedRooms: number;
    readonly damaged: number;
    readonly reports: readonly NameReport[];
  } | null;
  readonly fault: string | null;
}

/** A library that is bundled into the page or the command line. The build lists them in licences.json. */
export interface Licence {
  readonly name: string;
  readonly licence: string;
}
