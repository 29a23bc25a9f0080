import { ChartSpline, RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLocation } from 'wouter-preact';
import { type BySide, otherSide, type Side, SIDES } from '../../shared/life/board.ts';
import { headlineOf } from '../../shared/match/result-messages.ts';
import { shownNames } from '../../shared/players/shown-names.ts';
import { outcomeFor } from '../../shared/referee/standings.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { BoardCanvas } from '../board/BoardCanvas.tsx';
import { Swatch } from '../board/CellIcons.tsx';
import { NamesAndRound, ScoreBar } from '../match/ScoreBar.tsx';
import { ReplayPlayback, replayScene } from '../replay/playback.ts';
import { saveBotsReplay } from '../replay/replay-file.ts';
import { ReplayButtons } from '../replay/ReplayButtons.tsx';
import { useClosable } from '../ui/hooks.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { faultText } from './fault-text.ts';
import { type LoggedGame, MOST_STOPS, wasStopped } from './games.ts';
import { type GameMessage, gameText } from './sentences.ts';

/** A bot's author has many games to look at, so these run faster than a match does. */
const SPEED = 60;

const OUTCOME_LETTERS = {
  wins: tIn('one letter for a game that was won', 'W'),
  draws: tIn('one letter for a game that was drawn', 'D'),
  losses: tIn('one letter for a game that was lost', 'L'),
  faults: tIn('one letter for a game that ended in a fault', 'F'),
};

function leadIn(score: BySide<number>, side: Side): GameMessage {
  const lead = score[side] - score[otherSide(side)];
  return { key: lead < 0 ? 'behind-by' : 'ahead-by', squares: Math.abs(lead) };
}

interface Props {
  readonly game: LoggedGame;
  /** The side whose lead is given for each round. */
  readonly side: Side;
  readonly onRunAgain?: (round: number) => void;
}

/** A finished game between bots: its board, and under each round what they printed. */
export function GameView({ game, side, onRunAgain }: Props): JSX.Element {
  const { replay, faults, logs, notRun } = game;
  const { settings, result, rounds } = replay;
  const [, navigate] = useLocation();
  const playback = useClosable(() => {
    const made = new ReplayPlayback(replay);
    made.speed.value = SPEED;
    return made;
  }, game);
  const names = shownNames(replay.players);
  const { position, positions, scores } = playback;
  const review = (): void => {
    navigate('/review');
    saveBotsReplay(replay);
  };
  const playRound = (round: number): void => {
    playback.seek(positions.findIndex((each) => each.round === round));
    playback.play();
  };

  const roundItem = (round: number): JSX.Element => {
    const score = scores[positions.findLastIndex((each) => each.round === round)];
    const logOf = (each: Side): string =>
      notRun?.includes(each)
        ? gameText({ key: 'not-run', games: MOST_STOPS })
        : logs[each][round - 1];
    const writers = SIDES.filter(logOf);
    return (
      <li key={round} aria-current={round === position.round}>
        <div class="row">
          <button
            class="button quiet"
            disabled={round > rounds.length}
            onClick={() => playRound(round)}
          >
            {t('Round {round}', { round })}
          </button>
          <span class="hint grow">{round <= rounds.length && gameText(leadIn(score, side))}</span>
          {onRunAgain && (
            <IconButton
              icon={RotateCw}
              label={t('Run again from round {round}', { round })}
              quiet
              onClick={() => onRunAgain(round)}
            />
          )}
        </div>
        {writers.map((each) => (
          <pre key={each} class="bot-text" tabIndex={0}>
            {writers.some((writer) => writer !== side) && <Swatch side={each} />}
            {logOf(each)}
          </pre>
        ))}
      </li>
    );
  };
  return (
    <section class="game" aria-label={t('The game')}>
      <div role="status" class="game-result">
        {faults.length === 0 && gameText(headlineOf(result, names))}
        {faults.map((fault) => (
          <p key={fault.side} class="error">
            {faultText(replay.players[fault.side], fault)}
          </p>
        ))}
        {wasStopped(game, side) && <p class="hint">{gameText({ key: 'look-for-loop' })}</p>}
      </div>
      {rounds.length > 0 && (
        <div class="game-board">
          <ScoreBar settings={settings} position={position}>
            <NamesAndRound names={names} round={position.round} settings={settings} />
          </ScoreBar>
          <BoardCanvas scene={replayScene(playback)} onPress={() => playback.pause()} />
          <div class="toolbar">
            <ReplayButtons playback={playback} />
            <button class="button" onClick={review}>
              <ChartSpline /> {t('Review')}
            </button>
          </div>
        </div>
      )}
      <ol class="game-rounds" aria-label={t('Rounds')}>
        {Array.from({ length: faults.at(0)?.round ?? rounds.length }, (_, at) => roundItem(at + 1))}
      </ol>
    </section>
  );
}

interface ListProps {
  /** Each game, with the side that it is judged for. */
  readonly games: readonly { readonly game: LoggedGame; readonly side: Side }[];
  readonly chosen: LoggedGame | null;
  readonly onChoose: (index: number) => void;
}

/** A button for each game, coloured and lettered by its outcome. */
export function GameButtons({ games, chosen, onChoose }: ListProps): JSX.Element {
  return (
    <div class="game-buttons" role="group" aria-label={t('Games')}>
      {games.map(({ game, side }, at) => {
        const outcome = outcomeFor(game.replay.result, side);
        const label = gameText({ key: outcome, number: at + 1 });
        return (
          <button
            key={at}
            data-outcome={outcome}
            aria-label={label}
            title={label}
            aria-current={game === chosen}
            onClick={() => onChoose(at)}
          >
            {OUTCOME_LETTERS[outcome]}
          </button>
        );
      })}
    </div>
  );
}
