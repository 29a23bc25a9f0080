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

/** Quick match pairs only those who are on its page. */
function isSearchPaused({ quick, phase, players, side }: HeldSeat): boolean {
  return quick && phase === 'waiting' && players[otherSide(side)] === null;
}

export function isChallengeOver({ challenge }: HeldSeat): boolean {
  return challenge !== null && challenge.state !== 'open' && challenge.state !== 'accepted';
}

function waitingDetail(seat: HeldSeat): HomeMessage {
  const { challenge, players, side } = seat;
  if (challenge?.state === 'accepted' && side === 'orange') return { key: 'challenger-awaited' };
  if (challenge) return { key: `challenge-${challenge.state}`, name: challenge.name };
  if (isSearchPaused(seat)) return { key: 'search-paused' };
  return { key: players[otherSide(side)] === null ? 'nobody-joined' : 'opponent-seated' };
}

/** `now` is the server's time. */
export function seatDetails(seat: HeldSeat, now: number): HomeMessage[] {
  const { phase, needsYou, round, settings, challenge } = seat;
  const details: HomeMessage[] = [];
  if (phase === 'finished')
    details.push({ key: needsYou ? 'rematch-received' : 'rematch-offered' });
  else if (phase === 'waiting') details.push(waitingDetail(seat));
  else if (settings.rounds > 1) details.push({ key: 'seat-round', round, rounds: settings.rounds });
  const until =
    challenge?.state === 'open' ? challenge.expiresAt : (seat.deadline ?? seat.expiresAt);
  if (until !== null && !isChallengeOver(seat)) details.push({ key: 'time-left', ms: until - now });
  details.push(seat.rated ? { key: 'rated' } : { key: 'mode', mode: settings.mode });
  if (seat.days !== null) details.push({ key: 'by-days' });
  return details;
}

/** Null if all that is left to do is to dismiss it. */
export function seatAction(seat: HeldSeat): HomeMessage | null {
  const { phase, needsYou } = seat;
  if (isChallengeOver(seat)) return null;
  if (phase === 'running') return { key: 'action-watch' };
  if (isSearchPaused(seat)) return { key: 'action-resume' };
  if (!needsYou) return { key: 'action-wait' };
  if (phase === 'finished') return { key: 'action-rematch' };
  return { key: phase === 'waiting' ? 'action-start' : 'action-move' };
}

type Terms = Pick<HeldSeat, 'settings' | 'testRuns' | 'start'>;

function hasTerms(seat: HeldSeat, { settings, testRuns, start }: Terms): boolean {
  return (
    seat.testRuns === testRuns &&
    seat.start === start &&
    JSON.stringify(seat.settings) === JSON.stringify(settings)
  );
}

/** Whether a seat is in a match on these terms against this level, and has yet to make a move. */
export function isUnplayedBotMatch(seat: HeldSeat, terms: Terms & { level: Level }): boolean {
  return (
    seat.phase !== 'finished' &&
    seat.round === 1 &&
    seat.needsYou &&
    seat.days === null &&
    seat.players.orange === botName(terms.level) &&
    hasTerms(seat, terms)
  );
}

/** Whether a seat is in a room on these terms, where nobody else has come and the player has not locked in. */
export function isEmptyRoom(
  seat: HeldSeat,
  terms: Terms & Pick<HeldSeat, 'rated' | 'days'>,
): boolean {
  const { phase, players, side, locked, quick, challenge, rated, days } = seat;
  const isUnused = phase === 'waiting' && players[otherSide(side)] === null && !locked;
  return (
    isUnused &&
    !quick &&
    !challenge &&
    rated === terms.rated &&
    days === terms.days &&
    hasTerms(seat, terms)
  );
}
