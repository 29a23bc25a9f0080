import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import type { FeedArena } from '../../shared/protocol/players.ts';
import { t } from '../../shared/text/translate.ts';
import { shownArenaName } from './shown-name.ts';

/** A link to one of the player's arenas, as an item of a list of matches. */
export function ArenaListItem({ arena }: { readonly arena: FeedArena }): JSX.Element {
  return (
    <li>
      <Link href={`/a/${arena.id}`} class="match-link">
        <Trophy /> <bdi class="grow">{shownArenaName(arena.name)}</bdi>{' '}
        <b>{arena.isFinished ? t('Results') : t('Back to the arena')}</b>
      </Link>
    </li>
  );
}
