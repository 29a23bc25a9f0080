import type { JSX } from 'preact';
import { gamesIn } from '../../shared/referee/standings.ts';
import { percent } from '../../shared/text/quantities.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import type { Mark } from './plan.ts';

const COLUMNS = [
  t('Bot'),
  t('Score'),
  tIn('a count of games', 'Won'),
  tIn('a count of games', 'Drawn'),
  tIn('a count of games', 'Lost'),
  tIn('a count of games', 'Faults'),
];

interface Props {
  readonly marks: readonly Mark[];
  readonly onChoose: (id: string) => void;
}

export function MarksTable({ marks, onChoose }: Props): JSX.Element {
  const row = (mark: Mark): JSX.Element => {
    const { of: bot, total, score, interval, firstFault } = mark;
    return (
      <tbody key={bot.id}>
        <tr>
          <th scope="row">
            <button onClick={() => onChoose(bot.id)}>
              <bdi>{bot.name}</bdi>
            </button>
          </th>
          {gamesIn(total) === 0 ? (
            <td colSpan={5} class="hint">
              {t('Not marked yet')}
            </td>
          ) : (
            <>
              <td>
                <strong>{percent(score)}</strong>{' '}
                <span class="hint">{interval.map(percent).join('–')}</span>
              </td>
              {[total.wins, total.draws, total.losses, total.faults].map((count, at) => (
                <td key={at}>{count}</td>
              ))}
            </>
          )}
        </tr>
        {firstFault && (
          <tr>
            <td colSpan={6} class="error">
              {firstFault}
            </td>
          </tr>
        )}
      </tbody>
    );
  };
  return (
    <table class="marks" aria-label={tIn('grades', 'Marks')}>
      <thead>
        <tr>
          {COLUMNS.map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      {marks.map(row)}
    </table>
  );
}
