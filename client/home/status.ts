// What the home page's lists say of a room.
import { botName, type Level } from '../../shared/bots/bot.ts';
import { otherSide } from '../../shared/life/board.ts';
import type { LobbyRoom } from '../../shared/protocol/lobby.ts';
import type { HeldSeat } from '../../shared/protocol/players.ts';
import { unusualTerms } from '../match/terms.ts';
import type { HomeMessage } from './sentences.ts';

export function lobbyDetails(room: LobbyRoom): HomeMessage[] {
  const { settings, phase, round, spectators, rated, rating } = room;
  const { mode, rounds } = settings;
  const details: HomeMessage[] = [];
  if (!rated) details.push({ key: 'mode', mode });
  else details.push(rating === null ? { key: 'rated' } : { key: 'rated-at', rating });
  details.push(...unusualTerms(room));
  if (phase !== 'waiting' && rounds > 1) details.push({ key: 'lobby-round', round, rounds });
  if (spectators > 0) details.push({ key: 'watching', count: spectators });
  return details;
}

/** `now` is the server's time. */
export function seatDetails(seat: HeldSeat, now: number): HomeMessage[] {
  const { phase, needsYou, round, settings, players, side, deadline } = seat;
  const details: HomeMessage[] = [];
  if (phase === 'finished')
    details.push({ key: needsYou ? 'rematch-received' : 'rematch-offered' });
  else if (phase === 'waiting')
    details.push({ key: players[otherSide(side)] === null ? 'nobody-joined' : 'opponent-seated' });
  else if (settings.rounds > 1) details.push({ key: 'seat-round', round, rounds: settings.rounds });
  if (deadline !== null) details.push({ key: 'time-left', ms: deadline - now });
  details.push(seat.rated ? { key: 'rated' } : { key: 'mode', mode: settings.mode });
  if (seat.days !== null) details.push({ key: 'by-days' });
  return details;
}

export function seatAction({ phase, needsYou }: HeldSeat): HomeMessage {
  if (phase === 'running') return { key: 'action-watch' };
  if (!needsYou) return { key: 'action-wait' };
  if (phase === 'finished') return { key: 'action-rematch' };
  return { key: phase === 'waiting' ? 'action-start' : 'action-move' };
}

/** Whether a seat is in a match on these terms against this level, and has yet to make a move. */
export function isUnplayedBotMatch(
  seat: HeldSeat,
  {
    settings,
    testRuns,
    start,
    level,
  }: Pick<HeldSeat, 'settings' | 'testRuns' | 'start'> & { level: Level },
): boolean {
  return (
    seat.phase !== 'finished' &&
    seat.round === 1 &&
    seat.needsYou &&
    seat.days === null &&
    seat.testRuns === testRuns &&
    seat.start === start &&
    seat.players.orange === botName(level) &&
    JSON.stringify(seat.settings) === JSON.stringify(settings)
  );
}
