import type { ComponentChildren, JSX } from 'preact';
import { type BySide, type Side, SIDES } from '../../shared/life/board.ts';
import { type Position, scoreOf } from '../../shared/match/position.ts';
import type { Settings } from '../../shared/match/settings.ts';
import { shownName } from '../../shared/players/shown-names.ts';
import { t } from '../../shared/text/translate.ts';
import { Swatch } from '../board/CellIcons.tsx';
import { tRich } from '../ui/text.ts';
import { blueShare } from './scene.ts';

interface Props {
  readonly settings: Settings;
  readonly position: Position;
  /** Dims the score of a test run. */
  readonly testing?: boolean;
  /** The names, which go above the bar. */
  readonly children: ComponentChildren;
}

export function ScoreBar({ settings, position, testing, children }: Props): JSX.Element {
  const score = scoreOf(settings, position);
  return (
    <div class={testing ? 'score-bar testing' : 'score-bar'}>
      {children}
      {SIDES.map((side) => (
        <strong key={side} class={`score ${side}`} data-testid={`score-${side}`}>
          {tRich(
            '{side, select, blue {<unseen>blue scores </unseen>{score}} other {<unseen>orange scores </unseen>{score}}}',
            { side, score: score[side], unseen: (text) => <span class="unseen">{text}</span> },
          )}
        </strong>
      ))}
      <div class="score-split">
        <div style={{ width: `${blueShare(score) * 100}%` }} />
      </div>
    </div>
  );
}

/** Both names and the round, for a match that is not in a room. */
export function NamesAndRound({
  names,
  round,
  settings,
}: {
  readonly names: BySide<string>;
  readonly round: number;
  readonly settings: Settings;
}): JSX.Element {
  return (
    <>
      {SIDES.map((side) => (
        <PlayerName key={side} side={side} name={shownName(names[side])} />
      ))}
      <div class="middle">
        <RoundCount round={round} settings={settings} />
      </div>
    </>
  );
}

export function RoundCount({
  round,
  settings: { rounds },
}: {
  readonly round: number;
  readonly settings: Settings;
}): JSX.Element | null {
  return rounds > 1 ? (
    <span class="hint">{t('Round {round}/{rounds}', { round: Math.max(1, round), rounds })}</span>
  ) : null;
}

/** `name` must already be in the reader's language. */
export function PlayerName({
  side,
  name,
  children,
}: {
  readonly side: Side;
  readonly name: string;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`player ${side}`} data-testid={`player-${side}`}>
      <Swatch side={side} />
      <bdi>{name}</bdi>
      {children}
    </div>
  );
}
