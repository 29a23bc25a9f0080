import { type ReadonlySignal, signal } from '@preact/signals';
import * as z from 'zod/mini';
import { ROOT } from './root.ts';

/** The number is the format's version. */
const PREFIX = 'p2life.1.';
const COOKIE_SECONDS = 365 * 24 * 3600;

/** One of the browser's stores of text. Any of them may throw, or silently drop a write. */
interface Backend {
  get(key: string): unknown;
  set(key: string, text: string): void;
}

export const LOCAL: Backend = {
  get: (key) => localStorage.getItem(key),
  set: (key, text) => localStorage.setItem(key, text),
};

export const SESSION: Backend = {
  get: (key) => sessionStorage.getItem(key),
  set: (key, text) => sessionStorage.setItem(key, text),
};

function readCookie(name: string): string | undefined {
  const pair = document.cookie.split('; ').find((each) => each.startsWith(`${name}=`));
  return pair && decodeURIComponent(pair.slice(name.length + 1));
}

/** Returns whether the browser kept it. */
export function writeCookie(name: string, text: string, sameSite: 'strict' | 'lax'): boolean {
  const { pathname, protocol } = new URL(ROOT);
  const secure = protocol === 'https:' ? '; secure' : '';
  try {
    document.cookie = `${name}=${encodeURIComponent(text)}; path=${pathname}; max-age=${COOKIE_SECONDS}; samesite=${sameSite}${secure}`;
    return readCookie(name) === text;
  } catch {
    return false;
  }
}

export const COOKIE: Backend = {
  get: readCookie,
  set: (key, text) => writeCookie(key, text, 'strict'),
};

function entryState(): Record<string, unknown> {
  return z.safeParse(z.looseObject({}), history.state).data ?? {};
}

/**
 * The state of the tab's current history entry. It survives Back and a reload, even with storage
 * blocked.
 */
export const HISTORY_STATE: Backend = {
  get: (key) => entryState()[key],
  set: (key, text) => history.replaceState({ ...entryState(), [key]: text }, ''),
};

export interface StoredValue<T> {
  read(): T | undefined;
  /** Returns whether the browser stored the value. */
  write(value: T): boolean;
}

export function storedIn<T>(
  backend: Backend,
  name: string,
  schema: z.ZodMiniType<T>,
): StoredValue<T> {
  const key = PREFIX + name;
  return {
    read() {
      try {
        return z.parse(schema, JSON.parse(z.parse(z.string(), backend.get(key))));
      } catch {
        return undefined;
      }
    },
    write(value) {
      const text = JSON.stringify(value);
      try {
        if (backend.get(key) !== text) backend.set(key, text);
        return backend.get(key) === text;
      } catch {
        return false;
      }
    },
  };
}

/** A value in `localStorage`. If that is blocked or full, the value is kept in memory. */
export function storedValue<T>(name: string, schema: z.ZodMiniType<T>): StoredValue<T> {
  const stored = storedIn(LOCAL, name, schema);
  let unsaved: T | undefined;
  return {
    read: () => unsaved ?? stored.read(),
    write(value) {
      unsaved = stored.write(value) ? undefined : value;
      return unsaved === undefined;
    },
  };
}

/** A stored on/off setting, and the function that toggles it. */
export function storedToggle(
  name: string,
  initial: boolean,
): [ReadonlySignal<boolean>, () => void] {
  const stored = storedValue(name, z.boolean());
  const on = signal(stored.read() ?? initial);
  const toggle = (): void => {
    on.value = !on.value;
    stored.write(on.value);
  };
  return [on, toggle];
}
