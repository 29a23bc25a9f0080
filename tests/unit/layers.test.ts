import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';

// The files are made up, so there are no types to load for them.
const eslint = new ESLint({ overrideConfig: typescript.configs.disableTypeChecked });

async function complaints(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages
    .filter(({ ruleId, fatal }) => fatal || ruleId?.startsWith('p2life/'))
    .map(({ messageId, message }) => messageId ?? message);
}

test.each([
  ['shared/life', '../match/round.ts'],
  ['shared/life', '../index.ts'],
  ['shared/life', 'node:fs'],
  ['client/app', 'fs'],
  ['client/app', '../main.tsx'],
  ['client/app', '../../server/system/clock.ts'],
  ['client/ui', '../../shared/life/board.ts'],
  ['client/room', '../home/Lobby.tsx'],
  ['client/arena', '../room/session.ts'],
  ['server/store', '../rooms/kinds.ts'],
  ['server/players', '../rooms/rooms.ts'],
  ['server/rooms', '../store/sqlite/store.ts'],
  ['server/rooms/rules', '../../system/clock.ts'],
  ['server/rooms/rules', '../rooms.ts'],
  ['server/rooms/rules', '../../arenas/rules/record.ts'],
  ['server/rooms/rules', 'node:crypto'],
  ['server/transport', '../rooms/rules/record.ts'],
  ['server/transport', '../rooms/rooms.ts'],
  ['server', '../client/ui/Form.tsx'],
  ['cli/bots', '../files.ts'],
  ['cli', '../tests/support/site.ts'],
])('the linter does not let %s import %s', async (folder, path) => {
  expect(await complaints(`${folder}/a.ts`, `import '${path}';`)).toEqual(['forbidden']);
});

test.each([
  ['shared/match', '../life/board.ts'],
  ['client/ui', '../../shared/text/words.ts'],
  ['client/room', '../placing/editor.ts'],
  ['server/rooms', './rules/record.ts'],
  ['server/rooms/rules', '../../players/rules/identity.ts'],
  ['server/transport', '../rooms/service.ts'],
  ['server/transport', 'node:http'],
  ['cli', '../server/server.ts'],
])('the linter lets %s import %s', async (folder, path) => {
  expect(await complaints(`${folder}/a.ts`, `import '${path}';`)).toEqual([]);
});

test.each([
  "import type { Turn } from '../match/placement.ts';",
  "export * from '../match/placement.ts';",
  "export { isLegal } from '../match/placement.ts';",
  "await import('../match/placement.ts');",
  'await import(`../match/${name}.ts`);',
  "type Turn = import('../match/placement.ts').Turn;",
])('%s counts as an import', async (code) => {
  expect(await complaints('shared/life/a.ts', code)).toEqual(['forbidden']);
});

test.each(['client/widgets', 'client/room/new', 'shared/life/kernel'])(
  'the new folder %s fails until it has a layer',
  async (folder) => {
    expect(await complaints(`${folder}/a.ts`, '')).toEqual(['unlisted']);
  },
);

test.each([
  ['server/rooms/rules/record.ts', "import type { RoomCommand } from './commands.ts';"],
  ['server/store/store.ts', "export type { Context } from './context.ts';"],
  ['scripts/run.ts', "await import('./test.ts');"],
])('%s may not close a circle of imports with %s', async (path, code) => {
  expect(await complaints(path, code)).toEqual(['cycle']);
});

test.each([
  ['URL.canParse("a");', ['p2life/oldest-browsers']],
  ['Object.groupBy([], String);', ['p2life/oldest-browsers']],
  ['AbortSignal.timeout(1);', []],
])('the linter holds %s against the oldest browsers', async (code, rules) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: 'client/app/a.ts' });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(rules);
});
