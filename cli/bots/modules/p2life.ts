// A bot's process has this folder in its NODE_PATH, which is how `require('p2life')` finds the package.
export * from '../../../shared/index.ts';
