// The host's marking of one contest. It is kept in this browser, and the server sees none of it.
import { computed, signal } from '@preact/signals';
import { clear, createStore, delMany, entries, set, type UseStore } from 'idb-keyval';
import * as z from 'zod/mini';
import { LADDER } from '../../shared/bots/bot.ts';
import type { ContestEntry } from '../../shared/protocol/contests.ts';
import { makeToken } from '../../shared/protocol/token.ts';
import { fetchSource } from '../api/contests.ts';
import { SESSION, storedIn } from '../browser/storage.ts';
import { type BotFile, fileNameOf } from '../sandbox/bot-file.ts';
import type { LoggedGame } from '../sandbox/games.ts';
import { toError } from '../ui/text.ts';
import { playGames } from './marker.ts';
import { type MarkedBot, marksOf, type PlannedGame, planOf, type Terms } from './plan.ts';

/** What the store holds under this key. Every other key is a game's. */
const CHOICES = 'choices';

interface Choices {
  readonly terms: Terms;
  readonly files: readonly MarkedBot[];
}

/** The names of the bots that are running. They are still here after a reload only if the page crashed. */
const running = storedIn(SESSION, 'running-bots', z.array(z.string()));
addEventListener('pagehide', () => running.write([]));

/** The number in its name is the format's version. */
function storeFor(contest: string): UseStore {
  return createStore(`p2life.1.contest.${contest}`, 'marking');
}

export class Marking {
  readonly entries = signal<readonly ContestEntry[]>([]);
  readonly choices = signal<Choices>({ terms: { levels: [1, 3, 6], games: 10 }, files: [] });
  readonly played = signal<ReadonlyMap<string, LoggedGame>>(new Map());
  readonly isLoaded = signal(false);
  /** Set once the browser has refused to store something. */
  readonly isUnsaved = signal(false);
  readonly stopping = signal<AbortController | null>(null);
  readonly error = signal<Error | null>(null);
  readonly crashSuspects = signal(running.read() ?? []);

  /** The order decides the pairings' sides and seeds, so it must not follow the page's language. */
  readonly bots = computed((): MarkedBot[] =>
    [...this.entries.value, ...this.choices.value.files].sort((a, b) =>
      a.name.localeCompare(b.name, 'en'),
    ),
  );
  readonly plan = computed(() => planOf(this.bots.value, this.choices.value.terms));
  readonly unplayed = computed(() =>
    this.plan.value.filter(({ key }) => !this.played.value.has(key)),
  );
  readonly marks = computed(() => marksOf(this.bots.value, this.plan.value, this.played.value));

  private readonly sources = new Map<string, string>();
  private readonly store: UseStore;

  constructor(
    private readonly contest: string,
    firstEntries: readonly ContestEntry[],
  ) {
    this.entries.value = firstEntries;
    this.store = storeFor(contest);
    void this.persist(() => this.load()).then(() => (this.isLoaded.value = true));
  }

  /** Removes what this browser holds of a contest. */
  static async forget(contest: string): Promise<void> {
    await clear(storeFor(contest));
  }

  async sourceOf({ id, source }: MarkedBot): Promise<string> {
    const found = source ?? this.sources.get(id) ?? (await fetchSource(this.contest, id));
    this.sources.set(id, found);
    return found;
  }

  setTerms(terms: Terms): void {
    this.choose({ terms });
  }

  /** A file replaces an earlier one of the same name. */
  addFile(file: BotFile): void {
    const name = fileNameOf(file);
    const others = this.choices.value.files.filter((each) => each.name !== name);
    this.choose({ files: [...others, { ...file, name, id: makeToken() }] });
  }

  removeFile(id: string): void {
    this.choose({ files: this.choices.value.files.filter((each) => each.id !== id) });
  }

  /** Plays these games, and resolves with whether it got to their end. */
  async play(games: readonly PlannedGame[]): Promise<boolean> {
    if (this.stopping.value) return false;
    const { signal } = (this.stopping.value = new AbortController());
    [this.error.value, this.crashSuspects.value] = [null, []];
    try {
      // A source is gone once its entry is replaced, so all are fetched before any game.
      for (const bot of this.bots.value) await this.sourceOf(bot);
      signal.throwIfAborted();
      await playGames(games, {
        signal,
        sourceOf: (bot) => this.sourceOf(bot),
        onRunning: (bots) => running.write(bots.map(({ name }) => name)),
        onPlayed: async ({ key }, game) => {
          await this.persist(() => set(key, game, this.store));
          this.played.value = new Map(this.played.value).set(key, game);
        },
      });
      return true;
    } catch (error) {
      if (!signal.aborted) this.error.value = toError(error);
      return false;
    } finally {
      this.stopping.value = null;
    }
  }

  close(): void {
    this.stopping.value?.abort();
  }

  private choose(changes: Partial<Choices>): void {
    const choices = (this.choices.value = { ...this.choices.value, ...changes });
    void this.persist(() => set(CHOICES, choices, this.store));
  }

  /** The games of bots that have been replaced or removed are dropped. */
  private async load(): Promise<void> {
    const games = new Map<string, LoggedGame>();
    for (const [key, value] of await entries<string, LoggedGame | Choices>(this.store)) {
      if ('terms' in value) this.choices.value = value;
      else games.set(key, value);
    }
    const known = new Set<string>([...this.bots.value.map(({ id }) => id), ...LADDER]);
    const stale = [...games.keys()].filter((key) => key.split(' ', 2).some((id) => !known.has(id)));
    this.played.value = games;
    await delMany(stale, this.store);
  }

  private async persist(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch {
      this.isUnsaved.value = true;
    }
  }
}
