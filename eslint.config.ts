import { existsSync, readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, posix, relative, resolve, sep } from 'node:path';
import js from '@eslint/js';
import type { Rule } from 'eslint';
import { defineConfig } from 'eslint/config';
import ts from 'typescript';
import typescript from 'typescript-eslint';
import { oldestBrowsers } from './scripts/lint-browsers.ts';
import { noBareEnglish, soundMessages } from './scripts/lint-messages.ts';

interface Layer {
  /** Folders that share a layer may not import one another. A subfolder needs its own entry. */
  readonly folders: readonly string[];
  /** The starts of paths that are out of bounds, although they lie in a lower layer. */
  readonly never?: readonly string[];
  /** The starts of paths that `never` does not cover. */
  readonly except?: readonly string[];
}

/** Each may use those before it. */
const SERVER_FEATURES = [
  'players',
  'rooms',
  'challenges',
  'notifications',
  'lobby',
  'arenas',
  'contests',
  'profiles',
  'owner',
];

/** Lowest first. A file may import from its own folder, and from the layers listed before it. */
const LAYERS: readonly Layer[] = [
  { folders: ['examples/bots', 'python'] },
  { folders: ['shared/text'] },
  { folders: ['shared/life'] },
  { folders: ['shared/plane'] },
  { folders: ['shared/patterns'] },
  { folders: ['shared/formats', 'shared/identify'] },
  { folders: ['shared/match'] },
  { folders: ['shared/bots'] },
  { folders: ['shared/analysis'] },
  { folders: ['shared/drill', 'shared/puzzles'] },
  { folders: ['shared/players'] },
  { folders: ['shared/protocol'] },
  { folders: ['shared/referee'] },
  { folders: ['shared'] },

  // The controls know nothing of Life.
  { folders: ['client/ui'], never: ['shared/'], except: ['shared/text/'] },
  { folders: ['client/browser'] },
  // The board knows no server.
  { folders: ['client/board'], never: ['shared/protocol/'] },
  // A match can be shown and edited without a room.
  { folders: ['client/match'], never: ['shared/protocol/connection.ts'] },
  { folders: ['client/placing'], never: ['shared/protocol/connection.ts'] },
  { folders: ['client/help'], never: ['shared/protocol/connection.ts'] },
  { folders: ['client/offline', 'client/service-worker'] },
  { folders: ['client/api'] },
  { folders: ['client/page'] },
  { folders: ['client/practice', 'client/solo/worker'], never: ['client/api/'] },
  // The features. Each may use those on the lines above its own.
  { folders: ['client/analysis'] },
  {
    folders: [
      'client/drill',
      'client/players',
      'client/puzzles',
      'client/replay',
      'client/site',
      'client/solo',
    ],
  },
  { folders: ['client/arena', 'client/review', 'client/sandbox'] },
  { folders: ['client/contest', 'client/sandbox/worker'] },
  { folders: ['client/lab'] },
  { folders: ['client/home', 'client/room'] },
  { folders: ['client/app'] },
  { folders: ['client'] },

  { folders: ['server/system'] },
  { folders: ['server/store'] },
  { folders: ['server/store/sqlite', 'server/store/redis', 'server/store/postgres'] },
  ...SERVER_FEATURES.flatMap((name) => [
    // Rules are pure: they use no part of Node, and nothing of the server but other rules.
    {
      folders: [`server/${name}/rules`],
      never: ['node:', 'server/'],
      except: SERVER_FEATURES.map((other) => `server/${other}/rules/`),
    },
    {
      folders: [`server/${name}`],
      never: ['server/store/sqlite/', 'server/store/redis/', 'server/store/postgres/'],
    },
  ]),
  // The transport sees views, never records.
  {
    folders: ['server/transport'],
    never: ['server/'],
    except: ['server/system/', ...SERVER_FEATURES.map((name) => `server/${name}/service.ts`)],
  },
  { folders: ['server'] },

  { folders: ['cli/bots', 'cli/bots/modules'] },
  { folders: ['cli'] },
];

/** What is out of bounds for every layer of a part. */
const NEVER: Partial<Record<string, readonly string[]>> = {
  shared: ['node:'],
  client: ['node:'],
  server: ['client/'],
  cli: ['client/'],
};

function rankOf(folder: string): number {
  return LAYERS.findIndex(({ folders }) => folders.includes(folder));
}

/** Whether a folder of the table may import `target`: a path from the root, or `node:NAME`. */
function mayImport(folder: string, target: string): boolean {
  const { never = [], except = [] } = LAYERS[rankOf(folder)];
  const isIn = (starts: readonly string[] = []): boolean =>
    starts.some((start) => target.startsWith(start));
  if (posix.dirname(target) === folder) return true;
  if (isIn(NEVER[folder.split('/')[0]]) || (isIn(never) && !isIn(except))) return false;
  if (isBuiltin(target)) return true;
  const rank = rankOf(posix.dirname(target));
  return rank >= 0 && rank < rankOf(folder);
}

const layers: Rule.RuleModule = {
  meta: {
    messages: {
      unlisted: '{{folder}} is not among the LAYERS in eslint.config.ts.',
      forbidden: '{{folder}} may not import {{target}}: see the LAYERS in eslint.config.ts.',
    },
  },
  create(context): Rule.RuleListener {
    const path = relative(import.meta.dirname, context.filename).replaceAll(sep, '/');
    const folder = posix.dirname(path);
    if (rankOf(folder) < 0)
      return {
        Program: (node) => context.report({ node, messageId: 'unlisted', data: { folder } }),
      };

    const check = (node: Rule.Node, specifier: string): void => {
      let target;
      if (specifier.startsWith('.')) target = posix.join(folder, specifier);
      else if (isBuiltin(specifier)) target = specifier.replace(/^(node:)?/, 'node:');
      if (target && !mayImport(folder, target))
        context.report({ node, messageId: 'forbidden', data: { folder, target } });
    };
    return {
      // The `source` of `import`, `export … from`, `import()` and the type `import('…')` alike.
      '.source'(node: Rule.Node) {
        if (node.type === 'Literal') check(node, String(node.value));
        if (node.type === 'TemplateLiteral') check(node, node.quasis[0].value.raw);
      },
    };
  },
};

const importsByVersion = new Map<string, string[]>();

/** The project's files that a file imports in any way, for their types alone too. */
function importsOf(file: string): string[] {
  if (!existsSync(file)) return [];
  const version = `${file} ${statSync(file).mtimeMs}`;
  const imports =
    importsByVersion.get(version) ??
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.filter(({ fileName }) => /^\..*\.tsx?$/.test(fileName))
      .map(({ fileName }) => resolve(dirname(file), fileName));
  importsByVersion.set(version, imports);
  return imports;
}

/** A chain of imports that leads from one file to another; null if there is none. */
function chainOfImports(from: string, to: string, seen = new Set<string>()): string[] | null {
  if (from === to) return [to];
  if (seen.has(from)) return null;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = chainOfImports(next, to, seen);
    if (rest) return [from, ...rest];
  }
  return null;
}

// The usual plugins for this pass over imports of types.
const noCycle: Rule.RuleModule = {
  meta: { messages: { cycle: 'This import leads back here: {{chain}}.' } },
  create: (context) => ({
    '.source'(node: Rule.Node) {
      if (node.type !== 'Literal' || !/^\..*\.tsx?$/.test(String(node.value))) return;
      const { filename } = context;
      const files = chainOfImports(resolve(dirname(filename), String(node.value)), filename);
      const chain = files?.map((file) => basename(file)).join(' → ');
      if (chain) context.report({ node, messageId: 'cycle', data: { chain } });
    },
  }),
};

export default defineConfig(
  { ignores: ['.cache', 'dist', 'data', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['{shared,server,client,cli,scripts}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['tests/**'], rules: { 'no-empty-pattern': 'off' } },
  {
    plugins: {
      p2life: {
        rules: {
          layers,
          'no-cycle': noCycle,
          'oldest-browsers': oldestBrowsers,
          'sound-messages': soundMessages,
          'no-bare-english': noBareEnglish,
        },
      },
    },
    rules: { 'p2life/no-cycle': 'error' },
  },
  { files: ['{shared,server,client,cli}/**/*.{js,ts,tsx}'], rules: { 'p2life/layers': 'error' } },
  { files: ['{shared,client}/**/*.{ts,tsx}'], rules: { 'p2life/oldest-browsers': 'error' } },
  {
    files: ['{shared,server,client}/**/*.{ts,tsx}'],
    ignores: ['shared/text/translate.ts'],
    rules: { 'p2life/sound-messages': 'error' },
  },
  {
    files: ['client/**/*.{ts,tsx}', 'shared/puzzles/*.ts', 'shared/**/*sentences.ts'],
    ignores: ['client/service-worker/*'],
    rules: { 'p2life/no-bare-english': 'error' },
  },
);
