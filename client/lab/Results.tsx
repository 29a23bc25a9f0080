import type { JSX } from 'preact';
import { levelNumber } from '../../shared/bots/bot.ts';
import { intervalOf, NO_GAMES, shareOf, withGame } from '../../shared/referee/standings.ts';
import { GameButtons, GameView } from '../sandbox/GameView.tsx';
import { openBot } from './saved-bots.ts';
import { type LabMessage, labText } from './sentences.ts';
import { TEST_GAMES, type Trial, type Trials } from './trials.ts';

function scoreOf(tested: readonly Trial[]): LabMessage[] {
  const tally = tested.reduce(
    (sum, { game, side }) => withGame(sum, game.replay.result, side),
    NO_GAMES,
  );
  const score = shareOf(tally);
  const [low, high] = intervalOf(score, tested.length);
  return [
    tested.length < TEST_GAMES
      ? { key: 'test-cut-short', games: tested.length }
      : { key: 'test-score', level: levelNumber(tested[0].level), score, low, high },
    { key: 'test-tally', ...tally },
  ];
}

/** The last test's score and games, and the game that is chosen. */
export function Results({ trials }: { readonly trials: Trials }): JSX.Element {
  const [task, shown, tested] = [trials.task.value, trials.shown.value, trials.tested.value];
  const bot = openBot.value;
  return (
    <>
      {tested.length > 0 && (
        <>
          {task !== 'testing' && (
            <p class="test-score" role="status">
              {labText(...scoreOf(tested))}
            </p>
          )}
          {tested[0].bot.source !== bot.source && (
            <p class="hint">{labText({ key: 'test-is-old' })}</p>
          )}
          <GameButtons
            games={tested}
            chosen={shown?.game ?? null}
            onChoose={(at) => (trials.shown.value = tested[at])}
          />
        </>
      )}
      {shown && (
        <GameView
          game={shown.game}
          side={shown.side}
          onRunAgain={(round) => trials.runAgain(bot, shown, round)}
        />
      )}
    </>
  );
}
