// What the transport sees of challenges. They are answered in their rooms.
import type { ChallengeChoices } from '../../shared/protocol/challenges.ts';
import type { NewRoom } from '../../shared/protocol/new-room.ts';
import type { Device, Quota } from '../players/service.ts';

export interface ChallengeService {
  /** Gives the room's id. The same challenge again gives the same room, until it ends or starts. */
  send(device: Device, quota: Quota, opponent: string, wanted: NewRoom): Promise<string>;
  choices(device: Device): Promise<ChallengeChoices>;
  /** Refuses one player's challenges, or takes them again. With no `player` it is everyone's. */
  choose(device: Device, choice: { player?: string; refuse: boolean }): Promise<ChallengeChoices>;
}
