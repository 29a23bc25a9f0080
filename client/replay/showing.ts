import { describeResult } from '../../shared/match/result.ts';
import type { Scene } from '../board/scene.ts';
import { matchScene } from '../room/scene.ts';
import type { ReplayPlayer } from './player.ts';

export function replayScene(player: ReplayPlayer): Scene {
  const speed = player.playing.value ? player.speed.value : 20;
  return {
    ...matchScene(player.replay.settings, player.position, player.placements, speed),
    running: player.playing.value,
  };
}

export function replayStatus(player: ReplayPlayer): string {
  const { settings, result, players } = player.replay;
  if (player.atEnd) return describeResult(result, settings, players);
  const round = settings.rounds > 1 ? ` of round ${player.position.round}` : '';
  return player.placements
    ? `Replay: the reveal${round}.`
    : `Replay${round}. Press a square to pause and see why it lives or dies.`;
}
