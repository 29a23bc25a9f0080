import type { ResolveHook } from 'node:module';

/** Lets a bot anywhere on the disk import the p2life that is running it, with nothing to install. */
export const resolve: ResolveHook = (specifier, context, next) =>
  next(
    specifier === 'p2life' ? new URL('../../shared/index.js', import.meta.url).href : specifier,
    context,
  );
