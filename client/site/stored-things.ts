// What the server stores. A new kind of record that tells of a person needs a line here.
import { CONTEST_DAYS } from '../../shared/protocol/contests.ts';
import { KEPT_DAYS } from '../../shared/protocol/site.ts';
import { pluralise } from '../../shared/text/words.ts';

interface StoredThing {
  readonly title: string;
  readonly what: string;
  readonly seenBy: string;
  readonly kept: string;
}

export function storedThings(keepDays: number | null): StoredThing[] {
  const finished =
    keepDays === null ? 'For good.' : `For ${pluralise(keepDays, 'day')} after the end.`;
  return [
    {
      title: 'Your player',
      what: 'It is made when you first sit down, host or join. It has your name, your ratings, your wins and losses, and a list of your matches.',
      seenBy: 'Anyone. Your private, unrated matches are listed only for you.',
      kept: `Until you delete it. If you never finish a match, it goes after ${KEPT_DAYS.unusedPlayer} days without use, unless it has a recovery key, is in an arena or a contest, was merged with another, or was renamed by the owner.`,
    },
    {
      title: 'Progress',
      what: 'Your puzzle stars, your best streak in the drill, and the openings that you saved.',
      seenBy: 'You.',
      kept: 'As long as your player, which then stays even if you never finish a match.',
    },
    {
      title: 'Challenges',
      what: 'Whose challenges you refuse, and whether you have the site open just now.',
      seenBy:
        'People whom you have played lately see whether you are here, unless you refuse their challenges.',
      kept: 'Your choices stay as long as your player. That you were here goes as you leave, or after a day if the server stopped first.',
    },
    {
      title: 'Notifications',
      what: 'Only if you turn them on: the device’s address at its browser’s push service, and its keys.',
      seenBy: 'That push service sees when you are sent something, but cannot read it.',
      kept: 'Until you turn them off or remove the device, or the service says that the address is gone.',
    },
    {
      title: 'Your devices',
      what: 'Each one’s browser and system, when it was added, and a hash of its secret token. A recovery key, or a code for adding a device, is stored as a hash too.',
      seenBy: 'You.',
      kept: `As long as your player. A code goes after ${pluralise(KEPT_DAYS.linkCode, 'day')}. The hash of a removed device’s token stays, so that it is still refused.`,
    },
    {
      title: 'Matches',
      what: 'The names, moves, times, set phrases and result, and for up to two hours, when each seat was last connected.',
      seenBy:
        'Anyone with the link, which the lobby shows for a public room. A draft is yours alone until its reveal.',
      kept: `${finished} If you delete your player, your opponents keep the replays without your name. A room that is left unplayed goes after a day, or after ${KEPT_DAYS.roomByDays} if it is by days. A match between two of the computer’s bots goes within ${KEPT_DAYS.botMatch} days.`,
    },
    {
      title: 'Arenas',
      what: 'The arena’s name, and its entrants’ names and results. Until an hour after it ends, there is also a hash of the host’s network address, too short to tell which it is.',
      seenBy: 'Anyone with the link or code, but for that hash.',
      kept: `${finished} One that nobody joined goes within ${KEPT_DAYS.emptyArena} days of its end.`,
    },
    {
      title: 'Contests',
      what: 'The contest’s name, and the name and code of each bot that is handed in.',
      seenBy: 'A bot’s author, and the contest’s host.',
      kept: `For ${CONTEST_DAYS} days, or until the host deletes it.`,
    },
    {
      title: 'Reported names',
      what: 'The name, whose it is and when it was reported, but not by whom.',
      seenBy: 'The site’s owner.',
      kept: `Until the owner has dealt with it, and at most ${KEPT_DAYS.report} days after the player’s last reported name.`,
    },
  ];
}
