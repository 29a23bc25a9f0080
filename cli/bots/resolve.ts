import Module, { type ResolveHook } from 'node:module';

/** Points `import 'p2life'` at the package's built entry file. */
export const resolve: ResolveHook = (specifier, context, next) =>
  next(
    specifier === 'p2life' ? new URL('../../shared/index.js', import.meta.url).href : specifier,
    context,
  );

/** `registerHooks` was added in Node 22.15, and Node 26 prints a warning for `register`. */
interface Hooks {
  register(url: string): void;
  registerHooks?(hooks: { resolve: ResolveHook }): unknown;
}

/** Lets a bot anywhere on the disk import the p2life that is running it, with nothing to install. */
export function offerPackageToBots(hooks: Hooks = Module): void {
  if (hooks.registerHooks) hooks.registerHooks({ resolve });
  // Node then loads this file again, and uses its `resolve`.
  else hooks.register(import.meta.url);
}
