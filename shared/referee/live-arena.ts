// Enters a bot in an arena, from the command line or the page.
import * as z from 'zod/mini';
import { makeTurn } from '../match/placement.ts';
import { emptyPosition } from '../match/position.ts';
import { RANGES } from '../match/settings.ts';
import type { RoomAddress } from '../protocol/address.ts';
import { ArenaConnection } from '../protocol/arena-connection.ts';
import type { ArenaView } from '../protocol/arenas.ts';
import { request } from '../protocol/requests.ts';
import { sleep } from '../protocol/sleep.ts';
import { Refusal } from '../text/refusal.ts';
import { BotFault } from './faults.ts';
import type { LiveOptions } from './live-events.ts';
import { type Chooser, chooserFor, playMatch } from './live-match.ts';
import type { SeatedBot } from './match.ts';

/**
 * The bot leaves the arena after failing this many matches in a row, as it only gives points away.
 */
const MOST_FAILURES = 3;

const RETRY_MS = 1000;

/** Runs `work` with a bot that is seated afresh for one match. */
type WithBot = (work: (choose: Chooser) => Promise<unknown>) => Promise<void>;

export function seatedAfresh(name: string, seat: () => SeatedBot, seed: number): WithBot {
  let matches = 0;
  return async (work) => {
    const bot = seat();
    // A move's seed is the match's plus the round number, so matches are spaced by the most rounds.
    await work(chooserFor(name, bot, seed + RANGES.rounds[1] * matches++)).finally(() =>
      bot.leave(),
    );
  };
}

/** Joins an arena, and plays each match that it is given until the arena ends. */
export async function playArena(
  address: RoomAddress,
  options: LiveOptions & { readonly token: string; readonly name?: string },
  withBot: WithBot,
): Promise<void> {
  const { token, name, report, signal } = options;
  const { settings } = await request(address.root, `arenas/${address.id}`, z.custom<ArenaView>());
  // Try an opening before joining, so that a broken bot fails before it wastes an opponent's time.
  await withBot(async (choose) => {
    if ((await choose(makeTurn(settings, emptyPosition(settings), 'blue'))).length === 0)
      throw new Refusal('illegal-cells', { key: 'empty-trial' });
  });
  signal?.throwIfAborted();

  const latest: { view?: ArenaView; refusal?: Refusal } = {};
  let wake = (): void => undefined;
  const update = (change: typeof latest): void => {
    Object.assign(latest, change);
    wake();
  };
  signal?.addEventListener('abort', () => wake());
  const connection = new ArenaConnection(address, token, {
    view: (view) => update({ view }),
    online: () => undefined,
    refused: (refusal) => update({ refusal }),
  });
  try {
    report({ type: 'joined', view: await connection.send({ type: 'join', name, program: true }) });
    for (let played = '', failures = 0; ;) {
      const { view, refusal } = latest;
      signal?.throwIfAborted();
      if (refusal) throw refusal;
      if (view?.wasRemoved) throw new Refusal('not-seated', { key: 'removed-from-arena' });
      if (view) report({ type: 'arena', view });
      if (view?.phase === 'finished') return;
      const id = view?.you?.room;
      if (id && id !== played) {
        const room = { root: address.root, id: (played = id) };
        report({ type: 'playing', room });
        try {
          await withBot((choose) => playMatch(room, options, choose));
          failures = 0;
        } catch (error) {
          if (!(error instanceof BotFault) || ++failures === MOST_FAILURES) throw error;
          report({ type: 'match-lost', fault: error });
        }
      } else if (view?.you?.resting && !view.closing) {
        // The server rests an entrant who misses a match, as in an outage, so join again.
        await connection.send({ type: 'join' }).catch(() => undefined);
        await sleep(RETRY_MS);
      } else {
        await new Promise<void>((resolve) => (wake = resolve));
      }
    }
  } finally {
    connection.close();
  }
}
