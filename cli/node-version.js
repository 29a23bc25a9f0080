// @ts-check
// Plain JavaScript that Node 12 can parse: it runs before the build, and on the Nodes that it refuses.
/* global process -- Importing it would open standard input, and slow every command's start. */

/** The error to print if this Node is outside `engines` in package.json; otherwise null. */
export function nodeRefusal(version = process.versions.node) {
  const [major, minor] = version.split('.').map(Number);
  if (major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return null;
  return `p2life: This is Node ${version}. It needs Node 24 or later, or 22 from 22.12, or 20 from 20.19.`;
}
