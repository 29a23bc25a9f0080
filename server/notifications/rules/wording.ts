// What a notification says. It names the opponent, and never a cell, a score or a winner.
import { otherSide, type Side } from '../../../shared/life/board.ts';
import { shownName } from '../../../shared/players/shown-names.ts';
import { givenNamesOf } from '../../../shared/protocol/views.ts';
import { roughDuration } from '../../../shared/text/quantities.ts';
import type { Translate } from '../../../shared/text/translate.ts';
import type { Alert } from '../../rooms/rules/alerts.ts';
import type { Room } from '../../rooms/rules/record.ts';

export function wordingOf(
  room: Room,
  side: Side,
  { kind, until }: Alert,
  now: number,
  t: Translate,
): { title: string; body: string } {
  const { rated, days, rounds, settings } = room;
  const name = shownName(givenNamesOf(room)[otherSide(side)], t);
  const left = t('Round {round} of {rounds}: {time} left.', {
    round: rounds.length + 1,
    rounds: settings.rounds,
    time: roughDuration(until - now, t),
  });
  switch (kind) {
    case 'challenge':
      return { title: t('{name} challenges you', { name }), body: termsOf(rated, days, t) };
    case 'accepted':
      return {
        title: t('{name} accepted your challenge', { name }),
        body: t('It starts when you are there.'),
      };
    case 'move':
      return { title: t('Your move against {name}', { name }), body: left };
    case 'deadline':
      return { title: t('Time is running out against {name}', { name }), body: left };
    case 'ended':
      return {
        title: t('Your match against {name} has ended', { name }),
        body: t('See how it went.'),
      };
  }
}

function termsOf(rated: boolean, days: number | null, t: Translate): string {
  if (days === null) return rated ? t('Rated, live.') : t('Unrated, live.');
  return rated
    ? t('Rated, {days, plural, one {# day} other {# days}} a round.', { days })
    : t('Unrated, {days, plural, one {# day} other {# days}} a round.', { days });
}
