import { Bot } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { shownName } from '../../shared/players/shown-names.ts';
import type { ArenaCommand, ArenaPlayer } from '../../shared/protocol/arenas.ts';
import { LONGEST_NAME } from '../../shared/protocol/commands.ts';
import { signed } from '../../shared/text/quantities.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import type { ArenaProps } from './session.ts';

const STATUS_LABELS = {
  playing: '',
  ready: tIn('a player’s status', 'waits'),
  resting: tIn('a player’s status', 'sits out'),
  away: tIn('a player’s status', 'away'),
};

/** The ranking of the entrants. Before the start, it only lists their names. */
export function Standings({ session, view }: ArenaProps): JSX.Element {
  const [chosen, choose] = useState<string | null>(null);
  const { phase, you, isHost, count } = view;
  const ranked = view.players.filter(({ rank }) => rank !== null);
  const players = you && !ranked.some(({ id }) => id === you.id) ? [...ranked, you] : ranked;
  const hidden = count - players.length;
  const managed = players.find(({ id }) => id === chosen);
  const title = phase === 'waiting' ? t('Players') : t('Standings');

  const line = (player: ArenaPlayer): JSX.Element => {
    const { id, name, rank, points, status, room, wins, draws, losses, margin, program } = player;
    const content = (
      <>
        {phase !== 'waiting' && <span class="rank">{rank}</span>}
        <bdi class="grow">{shownName(name)}</bdi>
        {program && <Bot size={16} role="img" aria-label={t('a program')} />}
        <span class="hint">
          {phase === 'finished'
            ? `${wins}–${draws}–${losses}`
            : (phase === 'running' || status !== 'ready') && STATUS_LABELS[status]}
        </span>
        {phase !== 'waiting' && (
          <>
            <span class="hint margin">{signed(margin)}</span>
            <strong>{points}</strong>
          </>
        )}
      </>
    );
    const shared = { class: 'standing', 'aria-current': id === you?.id };
    if (isHost)
      return (
        <button {...shared} title={t('Rename or remove')} onClick={() => choose(id)}>
          {content}
        </button>
      );
    return room ? (
      <Link {...shared} href={`/r/${room}`}>
        {content}
      </Link>
    ) : (
      <div {...shared}>{content}</div>
    );
  };
  return (
    <section class="card standings" aria-label={title}>
      <h2>{title}</h2>
      {count === 0 && (
        <p class="hint">
          {phase === 'finished' ? t('Nobody has joined it.') : t('Nobody has joined yet.')}
        </p>
      )}
      {count > 0 && (
        <ol tabIndex={0} aria-label={t('From the first to the last')}>
          {players.map((player) => (
            <li key={player.id}>{line(player)}</li>
          ))}
        </ol>
      )}
      {hidden > 0 && (
        <p class="hint">
          {tIn('players', 'And {hidden, plural, one {# more} other {# more}}.', { hidden })}
        </p>
      )}
      {phase !== 'waiting' && count > 0 && (
        <p class="hint">
          {t('A win is 2 points and a draw 1. Ties go by wins, then by the margin of squares.')}{' '}
          {phase === 'finished'
            ? t('Beside the points: won–drawn–lost, and the margin.')
            : t('The margin is beside the points.')}
        </p>
      )}
      {managed && (
        <EntrantDialog
          session={session}
          view={view}
          player={managed}
          onClose={() => choose(null)}
        />
      )}
    </section>
  );
}

interface DialogProps extends ArenaProps {
  readonly player: ArenaPlayer;
  readonly onClose: () => void;
}

function EntrantDialog({ session, player: { id, name, room }, onClose }: DialogProps): JSX.Element {
  const [typed, setTyped] = useState(name);
  const [removing, setRemoving] = useState(false);
  const { attempt, busy, error } = useAttempt();
  const send = (command: ArenaCommand): void => attempt(() => session.send(command).then(onClose));
  const rename = (event: Event): void => {
    event.preventDefault();
    send({ type: 'rename', player: id, name: typed });
  };
  return (
    <Dialog title={t('Rename or remove')} onClose={onClose}>
      <form class="stack" aria-busy={busy} onSubmit={rename}>
        <div class="row">
          <input
            class="grow"
            aria-label={t('New name')}
            maxLength={LONGEST_NAME}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <button class="button primary">{t('Rename')}</button>
        </div>
        <button type="button" class="button" onClick={() => send({ type: 'rename', player: id })}>
          {t('Give a generated name')}
        </button>
        {room && (
          <Link href={`/r/${room}`} class="button">
            {t('Watch their match')}
          </Link>
        )}
        {removing && (
          <p role="alert">
            {t('They lose any match under way, leave the standings, and cannot come back.')}
          </p>
        )}
        <button
          type="button"
          class="button"
          onClick={() => (removing ? send({ type: 'remove', player: id }) : setRemoving(true))}
        >
          {removing ? t('Remove for good') : t('Remove from the arena')}
        </button>
        <ErrorLine error={error} />
      </form>
    </Dialog>
  );
}
