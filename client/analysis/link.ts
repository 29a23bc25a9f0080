// The analysis board's address holds one position. docs/protocol.md gives the format.
import { type Side, SIDES } from '../../shared/life/board.ts';
import type { Position } from '../../shared/match/position.ts';
import { lastGeneration, parseSettings, type Settings } from '../../shared/match/settings.ts';
import { makeSnapshot, parseFrame } from '../../shared/protocol/frames.ts';
import { MessageError } from '../ui/text.ts';
import { analysisText } from './sentences.ts';

const VERSION = '1';
const TEXT_SETTINGS = ['mode', 'scoring', 'edges'] as const;
const NUMBER_SETTINGS = ['rounds', 'generations', 'cells', 'reinforcements'] as const;

export interface SharedPosition {
  readonly settings: Settings;
  readonly position: Position;
  /** The side to draft for first. */
  readonly side: Side;
}

export function makeFragment({ settings, position, side }: SharedPosition): string {
  return `#${new URLSearchParams([
    ['v', VERSION],
    ...[...TEXT_SETTINGS, ...NUMBER_SETTINGS].map((name) => [name, String(settings[name])]),
    ['side', side],
    // It comes last, so that a link that was cut short is always noticed.
    ['position', makeSnapshot(position).replaceAll('+', '-').replaceAll('/', '_')],
  ])}`;
}

function positionIn(snapshot: string): Position {
  try {
    return parseFrame(snapshot.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    throw new MessageError(analysisText, { key: 'link-damaged' });
  }
}

/** Throws if the link is damaged. */
export function parseFragment(fragment: string): SharedPosition {
  const fields = new URLSearchParams(fragment.slice(1));
  if ((fields.get('v') ?? VERSION) !== VERSION)
    throw new MessageError(analysisText, { key: 'link-too-new' });
  const position = positionIn(fields.get('position') ?? '');
  const settings = parseSettings({
    ...Object.fromEntries(TEXT_SETTINGS.map((name) => [name, fields.get(name)])),
    ...Object.fromEntries(NUMBER_SETTINGS.map((name) => [name, Number(fields.get(name))])),
    width: position.board.width,
    height: position.board.height,
  });
  const { round, generation } = position;
  if (round > settings.rounds || generation !== lastGeneration(settings, round))
    throw new MessageError(analysisText, { key: 'link-damaged' });
  return { settings, position, side: SIDES.find((side) => side === fields.get('side')) ?? 'blue' };
}
