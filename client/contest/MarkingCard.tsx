import { Play, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { LADDER } from '../../shared/bots/bot.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { levelName } from '../match/labels.ts';
import { ChoiceField } from '../ui/Fields.tsx';
import { ErrorLine } from '../ui/Form.tsx';
import type { Marking } from './marking.ts';
import { countGames, MOST_GAMES } from './plan.ts';
import { contestText } from './sentences.ts';

const GAMES = ['2', '4', '10', '20', '50'].map((count) => [count, count] as const);
const OPPONENTS = [
  ['levels', t('Levels')],
  ['all', t('Each other')],
] as const;

/** What the bots are to play, and the button that starts and stops them. */
export function MarkingCard({ marking }: { readonly marking: Marking }): JSX.Element {
  const { terms } = marking.choices.value;
  const { levels, games } = terms;
  const isRunning = marking.stopping.value !== null;
  const [count, left] = [countGames(marking.bots.value, terms), marking.unplayed.value];
  const done = marking.plan.value.length - left.length;
  const toggle = (level: number): void => {
    const next = levels.includes(level)
      ? levels.filter((each) => each !== level)
      : [...levels, level];
    if (next.length > 0) marking.setTerms({ games, levels: next });
  };
  const problems = [
    count > MOST_GAMES && contestText({ key: 'too-many-games', count, max: MOST_GAMES }),
    marking.isUnsaved.value && contestText({ key: 'not-saved' }),
    marking.crashSuspects.value.length > 0 &&
      contestText({ key: 'page-crashed', names: marking.crashSuspects.value }),
  ].filter((text) => text !== false);

  return (
    <section class="card" aria-label={tIn('giving marks', 'Marking')}>
      <div class="pairs">
        <ChoiceField
          label={t('The bots play')}
          value={levels.length > 0 ? 'levels' : 'all'}
          options={OPPONENTS}
          disabled={isRunning}
          onChange={(choice) =>
            marking.setTerms({ games, levels: choice === 'all' ? [] : [1, 3, 6] })
          }
        />
        <ChoiceField
          label={t('Games against each')}
          value={String(games)}
          options={GAMES}
          disabled={isRunning}
          onChange={(chosen) => marking.setTerms({ levels, games: Number(chosen) })}
        />
      </div>
      {levels.length > 0 && (
        <div class="level-toggles" role="group" aria-label={t('Levels')}>
          {LADDER.map((level, at) => (
            <button
              key={at}
              class="button"
              aria-label={levelName(level)}
              aria-pressed={levels.includes(at + 1)}
              disabled={isRunning}
              onClick={() => toggle(at + 1)}
            >
              {at + 1}
            </button>
          ))}
        </div>
      )}
      {isRunning && (
        <button class="button" onClick={() => marking.close()}>
          <Square /> {t('Stop')}
        </button>
      )}
      {!isRunning && left.length > 0 && (
        <button class="button primary" onClick={() => void marking.play(left)}>
          <Play /> {contestText({ key: 'mark-games', count: left.length })}
        </button>
      )}
      {isRunning && <progress aria-label={t('Games played')} value={done} max={count} />}
      {(isRunning || done > 0) && (
        <p class="hint" data-testid="progress">
          {contestText({ key: 'progress', done, count })}{' '}
          {isRunning && contestText({ key: 'keep-open' })}
        </p>
      )}
      {problems.map((text) => (
        <p key={text} class="error" role="alert">
          {text}
        </p>
      ))}
      <ErrorLine error={marking.error.value} />
    </section>
  );
}
