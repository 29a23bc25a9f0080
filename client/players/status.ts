import { otherSide } from '../../shared/life/board.ts';
import type { PlayedMatch } from '../../shared/protocol/players.ts';
import { detailOf } from '../../shared/text/refusal.ts';
import type { PlayersMessage } from './sentences.ts';

/** How a match ended for the player whose history it is in. `isOwn` if that is the viewer. */
export function outcomeOf(
  { result: { winner, reason, score }, side }: Pick<PlayedMatch, 'result' | 'side'>,
  isOwn: boolean,
): PlayersMessage {
  const scores = { own: score[side], other: score[otherSide(side)] };
  if (winner === null || reason === 'aborted') return { key: 'drew', ...scores };
  const key = `${winner === side ? 'won' : 'lost'}-by-${reason}` as const;
  return { key: isOwn ? `you-${key}` : key, ...scores };
}

/** Whether the server refused a name itself, so that sending it again cannot help. */
export function isNameRefusal(error: unknown): boolean {
  return detailOf(error).key.startsWith('name-');
}
