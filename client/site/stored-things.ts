// What the server stores. A new kind of record that tells of a person needs a line here.
import { CONTEST_DAYS } from '../../shared/protocol/contests.ts';
import { KEPT_DAYS } from '../../shared/protocol/site.ts';
import { joinSentences } from '../../shared/text/message.ts';
import { t, tIn } from '../../shared/text/translate.ts';

interface StoredThing {
  readonly title: string;
  readonly what: string;
  readonly seenBy: string;
  readonly kept: string;
}

export function storedThings(keepDays: number | null): StoredThing[] {
  const finished =
    keepDays === null
      ? tIn('how long data is stored', 'For good.')
      : t('For {keepDays, plural, one {# day} other {# days}} after the end.', { keepDays });
  return [
    {
      title: t('Your player'),
      what: t(
        'It is made when you first sit down, host or join. It has your name, your ratings, your wins and losses, and a list of your matches.',
      ),
      seenBy: t('Anyone. Your private, unrated matches are listed only for you.'),
      kept: t(
        'Until you delete it. If you never finish a match, it goes after {days, plural, one {# day} other {# days}} without use, unless it has a recovery key, is in an arena or a contest, was merged with another, or was renamed by the owner.',
        { days: KEPT_DAYS.unusedPlayer },
      ),
    },
    {
      title: t('Progress'),
      what: t('Your puzzle stars, your best streak in the drill, and the openings that you saved.'),
      seenBy: tIn('who can see the data', 'You.'),
      kept: t('As long as your player, which then stays even if you never finish a match.'),
    },
    {
      title: t('Challenges'),
      what: t('Whose challenges you refuse, and whether you have the site open just now.'),
      seenBy: t(
        'People whom you have played lately see whether you are here, unless you refuse their challenges.',
      ),
      kept: t(
        'Your choices stay as long as your player. The note that you are here is removed when you leave, or after a day if the server stopped first.',
      ),
    },
    {
      title: t('Notifications'),
      what: t(
        'Only if you turn them on: the device’s address at its browser’s push service, and its keys.',
      ),
      seenBy: t('That push service sees when you are sent something, but cannot read it.'),
      kept: t(
        'Until you turn them off or remove the device, or the service says that the address is gone.',
      ),
    },
    {
      title: t('Your devices'),
      what: t(
        'Each one’s browser and system, when it was added, and a hash of its secret token. A recovery key, or a code for adding a device, is stored as a hash too.',
      ),
      seenBy: tIn('who can see the data', 'You.'),
      kept: t(
        'As long as your player. A code goes after {days, plural, one {# day} other {# days}}. The hash of a removed device’s token stays, so that it is still refused.',
        { days: KEPT_DAYS.linkCode },
      ),
    },
    {
      title: t('Matches'),
      what: t(
        'The names, moves, times, set phrases and result, and for up to two hours, when each seat was last connected.',
      ),
      seenBy: t(
        'Anyone with the link, which the lobby shows for a public room. A draft is yours alone until its reveal.',
      ),
      kept: joinSentences(
        finished,
        t('If you delete your player, your opponents keep the replays without your name.'),
        t('A room that is left unplayed goes after a day, or after {days} if it is by days.', {
          days: KEPT_DAYS.roomByDays,
        }),
        t(
          'A match between two of the computer’s bots goes within {days, plural, one {# day} other {# days}}.',
          { days: KEPT_DAYS.botMatch },
        ),
      ),
    },
    {
      title: t('Arenas'),
      what: t(
        'The arena’s name, and its entrants’ names and results. Until an hour after it ends, there is also a hash of the host’s network address, too short to tell which it is.',
      ),
      seenBy: t('Anyone with the link or code, but for that hash.'),
      kept: joinSentences(
        finished,
        tIn(
          'an arena',
          'One that nobody joined goes within {days, plural, one {# day} other {# days}} of its end.',
          { days: KEPT_DAYS.emptyArena },
        ),
      ),
    },
    {
      title: t('Contests'),
      what: t('The contest’s name, and the name and code of each bot that is handed in.'),
      seenBy: t('A bot’s author, and the contest’s host.'),
      kept: t('For {days, plural, one {# day} other {# days}}, or until the host deletes it.', {
        days: CONTEST_DAYS,
      }),
    },
    {
      title: t('Reported names'),
      what: t('The name, whose it is and when it was reported, but not by whom.'),
      seenBy: t('The site’s owner.'),
      kept: t(
        'Until the owner has dealt with it, and at most {days, plural, one {# day} other {# days}} after the player’s last reported name.',
        { days: KEPT_DAYS.report },
      ),
    },
  ];
}
