// The bot that this tab has entered in an arena. It plays on while the tab shows other pages.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { randomSeed } from '../../shared/life/random.ts';
import type { ArenaView } from '../../shared/protocol/arenas.ts';
import { makeToken } from '../../shared/protocol/token.ts';
import { LiveFault } from '../../shared/referee/faults.ts';
import { playArena, seatedAfresh } from '../../shared/referee/live-arena.ts';
import type { LiveEvent } from '../../shared/referee/live-events.ts';
import { ROOT } from '../browser/root.ts';
import { storedValue } from '../browser/storage.ts';
import { faultText } from '../sandbox/fault-text.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { toError } from '../ui/text.ts';
import type { SavedBot } from './saved-bots.ts';

/** A bot is another player than its author, and the same one after a reload. */
const botToken = storedValue('bot-token', z.string());

export interface ArenaBot {
  readonly arena: string;
  readonly view: ArenaView | null;
  /** Why it lost its last match by a fault, or why it has left. */
  readonly problem: Error | null;
  readonly hasLeft: boolean;
  readonly leave: () => void;
}

export const arenaBot = signal<ArenaBot | null>(null);

export const lastEntered = storedValue(
  'bot-arena',
  z.object({ code: z.string(), name: z.string() }),
);

// Closing or reloading the tab would leave the bot's match to be lost, so the browser asks first.
addEventListener('beforeunload', (event) => {
  const bot = arenaBot.value;
  if (bot?.view && !bot.hasLeft && bot.view.phase !== 'finished') event.preventDefault();
});

/** A fault's own message is the command line's, so it is worded again for the page. */
function problemOf(error: unknown): Error {
  return error instanceof LiveFault ? new Error(faultText(error.bot, error)) : toError(error);
}

/** Resolves once the bot has joined. It plays the code as it is now. */
export function enterArena(arena: string, name: string, bot: SavedBot): Promise<void> {
  arenaBot.value?.leave();
  const token = botToken.read() ?? makeToken();
  botToken.write(token);
  const sandbox = new Sandbox(bot.language);
  const stopping = new AbortController();
  const { signal } = stopping;
  const leave = (): void => {
    stopping.abort();
    sandbox.close();
    arenaBot.value = null;
  };
  const update = (changes: Partial<ArenaBot>): void => {
    if (!signal.aborted && arenaBot.value) arenaBot.value = { ...arenaBot.value, ...changes };
  };
  arenaBot.value = { arena, view: null, problem: null, hasLeft: false, leave };

  return new Promise((resolve, reject) => {
    const report = (event: LiveEvent): void => {
      if (event.type === 'joined') {
        lastEntered.write({ code: event.view.code ?? '', name });
        resolve();
      }
      if (event.type === 'joined' || event.type === 'arena') update({ view: event.view });
      if (event.type === 'match-lost') update({ problem: problemOf(event.fault) });
    };
    const seat = (): ReturnType<Sandbox['seat']> => sandbox.seat(bot.source, () => undefined);
    const withBot = seatedAfresh(bot.name, seat, randomSeed(Math.random));
    playArena({ root: ROOT, id: arena }, { token, name, report, signal }, withBot)
      .catch((error: unknown) => {
        // If it never joined, the dialog shows why.
        if (arenaBot.value?.view === null && !signal.aborted) leave();
        update({ problem: problemOf(error), hasLeft: true });
        reject(problemOf(error));
      })
      .finally(() => sandbox.close());
  });
}
