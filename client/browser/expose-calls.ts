import { expose } from 'comlink';

/**
 * Makes a worker's functions callable from the page, through Comlink. Comlink would pass on only
 * the English of a thrown error, so the error is turned into data, with which the call rejects.
 */
export function exposeCalls(
  calls: Record<string, (...args: never[]) => unknown>,
  errorToData: (error: unknown) => unknown,
): void {
  const guarded = Object.entries(calls).map(([name, call]) => [
    name,
    async (...args: never[]): Promise<unknown> => {
      try {
        return await call(...args);
      } catch (error) {
        throw errorToData(error);
      }
    },
  ]);
  expose(Object.fromEntries(guarded));
}
