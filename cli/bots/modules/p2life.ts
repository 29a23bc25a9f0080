// A bot's process has this folder in its NODE_PATH, which is how `require('p2life')` finds the package.
// For `import`, see ../resolve.ts.
export * from '../../../shared/index.ts';
