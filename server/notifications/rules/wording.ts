// What a notification says. It names the opponent, and never a cell, a score or a winner.
import { otherSide, type Side } from '../../../shared/life/board.ts';
import { givenNamesOf } from '../../../shared/protocol/views.ts';
import { pluralise, roughDuration } from '../../../shared/text/words.ts';
import type { Alert } from '../../rooms/rules/alerts.ts';
import type { Room } from '../../rooms/rules/record.ts';

export function wordingOf(
  room: Room,
  side: Side,
  { kind, until }: Alert,
  now: number,
): { title: string; body: string } {
  const { rated, days, rounds, settings } = room;
  const name = givenNamesOf(room)[otherSide(side)];
  const left = `Round ${rounds.length + 1} of ${settings.rounds}: ${roughDuration(until - now)} left.`;
  switch (kind) {
    case 'challenge': {
      const pace = days === null ? 'live' : `${pluralise(days, 'day')} a round`;
      return {
        title: `${name} challenges you`,
        body: rated ? `Rated, ${pace}.` : `Unrated, ${pace}.`,
      };
    }
    case 'accepted':
      return { title: `${name} accepted your challenge`, body: 'It starts when you are there.' };
    case 'move':
      return { title: `Your move against ${name}`, body: left };
    case 'deadline':
      return { title: `Time is running out against ${name}`, body: left };
    case 'ended':
      return { title: `Your match against ${name} has ended`, body: 'See how it went.' };
  }
}
