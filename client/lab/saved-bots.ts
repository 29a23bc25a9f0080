// The bots that this browser keeps. Each change is saved at once, and reaches the other tabs.
import { computed, signal } from '@preact/signals';
import * as z from 'zod/mini';
import aimer from '../../examples/bots/aimer.py?raw';
import greedy from '../../examples/bots/greedy.js?raw';
import stamper from '../../examples/bots/stamper.py?raw';
import thinker from '../../examples/bots/thinker.py?raw';
import { makeToken } from '../../shared/protocol/token.ts';
import { storedValue } from '../browser/storage.ts';
import type { BotFile } from '../sandbox/bot-file.ts';

export const EXAMPLES = [
  { name: 'stamper', language: 'python', source: stamper },
  { name: 'aimer', language: 'python', source: aimer },
  { name: 'thinker', language: 'python', source: thinker },
  { name: 'greedy', language: 'javascript', source: greedy },
] as const;

export interface SavedBot extends BotFile {
  readonly id: string;
}

const stored = storedValue<SavedBot[]>(
  'bots',
  z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      language: z.enum(['python', 'javascript']),
      source: z.string(),
    }),
  ),
);
const lastOpened = storedValue('open-bot', z.string());

/** There is always at least one. */
function readBots(): SavedBot[] {
  const bots = stored.read() ?? [];
  return bots.length > 0 ? bots : [{ id: 'first', ...EXAMPLES[0] }];
}

export const savedBots = signal(readBots());
addEventListener('storage', () => (savedBots.value = readBots()));

/** Set while the browser refuses to store the bots. */
export const isUnsaved = signal(false);

const openId = signal(lastOpened.read());
export const openBot = computed(
  () => savedBots.value.find(({ id }) => id === openId.value) ?? savedBots.value[0],
);

function save(bots: SavedBot[]): void {
  isUnsaved.value = !stored.write(bots);
  savedBots.value = readBots();
}

export function open(id: string): void {
  lastOpened.write((openId.value = id));
}

/** It never replaces a bot: a name that is taken gets a number. */
export function addBot(file: BotFile): void {
  const bots = readBots();
  let { name } = file;
  for (let count = 2; bots.some((bot) => bot.name === name); count++)
    name = `${file.name}-${count}`;
  const id = makeToken();
  save([...bots, { ...file, name, id }]);
  open(id);
}

export function changeBot(id: string, changes: Partial<BotFile>): void {
  save(readBots().map((bot) => (bot.id === id ? { ...bot, ...changes } : bot)));
}

export function deleteBot(id: string): void {
  save(readBots().filter((bot) => bot.id !== id));
}
