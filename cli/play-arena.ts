import { createHash } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import { makeTurn } from '../shared/match/placement.ts';
import { emptyPosition } from '../shared/match/position.ts';
import { makeRoomUrl, type RoomAddress } from '../shared/protocol/address.ts';
import { ArenaConnection } from '../shared/protocol/arena-connection.ts';
import type { ArenaView } from '../shared/protocol/arenas.ts';
import { request } from '../shared/protocol/requests.ts';
import { makeToken } from '../shared/protocol/token.ts';
import { messageOf, type Refusal } from '../shared/text/refusal.ts';
import { pluralise, plainText } from '../shared/text/words.ts';
import { BotFault } from './bots/bot-process.ts';
import { printerWithoutRepeats } from './narration.ts';
import { type Chooser, playMatch } from './play-match.ts';

/**
 * The bot leaves the arena after failing this many matches in a row, as it only gives points away.
 */
const MOST_FAILURES = 3;

const RETRY_MS = 1000;

/** Runs `work` with a bot that is seated afresh for one match. */
type WithBot = (work: (choose: Chooser) => Promise<unknown>) => Promise<void>;

/** A named bot's token is kept on disk, so that it is the same entrant after a restart. */
function arenaToken(arena: string, name: string | undefined): string {
  if (!name) return makeToken();
  const folder = join(homedir(), '.p2life');
  const file = join(folder, createHash('sha256').update(`${arena} ${name}`).digest('hex'));
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(file)) writeFileSync(file, makeToken(), { mode: 0o600 });
  return readFileSync(file, 'utf8');
}

function describe({ phase, you, count, endsAt, closing }: ArenaView): string {
  const standing =
    you && `${you.name} is number ${you.rank} of ${count}, with ${pluralise(you.points, 'point')}.`;
  if (phase === 'waiting') return 'Waiting for the host to start.';
  if (phase === 'finished') return `The arena is over. ${standing}`;
  if (closing) return `Time is up, and the last matches are being played out. ${standing}`;
  return `${endsAt === null ? 'The arena is paused' : 'Waiting for an opponent'}. ${standing}`;
}

/** Joins an arena, and plays each match that it is given until the arena ends. */
export async function playArena(
  address: RoomAddress,
  name: string | undefined,
  withBot: WithBot,
): Promise<void> {
  const { settings } = await request(address.root, `arenas/${address.id}`, z.custom<ArenaView>());
  // Try an opening before joining, so that a broken bot fails before it wastes an opponent's time.
  await withBot(async (choose) => {
    if ((await choose(makeTurn(settings, emptyPosition(settings), 'blue'))).length === 0)
      throw new BotFault(
        'The bot placed no cell in a trial opening, which would forfeit every match.',
      );
  });

  const token = arenaToken(address.root + address.id, name);
  const updates = new EventEmitter();
  const latest: { view?: ArenaView; refusal?: Refusal } = {};
  const update = (change: typeof latest): void =>
    void (Object.assign(latest, change), updates.emit('update'));
  const connection = new ArenaConnection(address, token, {
    view: (view) => update({ view }),
    online: () => undefined,
    refused: (refusal) => update({ refusal }),
  });
  const print = printerWithoutRepeats();
  try {
    const joined = await connection.send({ type: 'join', name, program: true });
    print(plainText(`You are in ${joined.name}, as ${joined.you?.name}.`));
    for (let played = '', failures = 0; ;) {
      const { view, refusal } = latest;
      if (refusal) throw refusal;
      if (view?.wasRemoved) throw new Error('The host has removed you from this arena.');
      if (view?.you && !view.you.room) print(plainText(describe(view)));
      if (view?.phase === 'finished') return;
      const room = view?.you?.room;
      if (room && room !== played) {
        const url = makeRoomUrl({ root: address.root, id: (played = room) });
        print(`Playing at ${url}`);
        try {
          await withBot((choose) => playMatch(url, token, choose));
          failures = 0;
        } catch (error) {
          if (!(error instanceof BotFault) || ++failures === MOST_FAILURES) throw error;
          console.error(plainText(`That match is lost: ${messageOf(error)}`));
        }
      } else if (view?.you?.resting && !view.closing) {
        // The server rests an entrant who misses a match, as in an outage, so join again.
        await connection.send({ type: 'join' }).catch(() => undefined);
        await sleep(RETRY_MS);
      } else {
        await once(updates, 'update');
      }
    }
  } finally {
    connection.close();
  }
}
