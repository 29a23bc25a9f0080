import { ESLint } from 'eslint';
import { po } from 'gettext-parser';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { allMessages, callsIn } from '../../scripts/messages/calls.ts';
import { faultsOf, readCatalogues, translationFault } from '../../scripts/messages/catalogues.ts';

const [messages, catalogues] = [allMessages(), readCatalogues()];

test.for([...catalogues.keys()])(
  '%s has every message, no other, and the right parameters',
  (language) => {
    expect(messages.length).toBeGreaterThan(1000);
    expect(faultsOf(catalogues.get(language), messages), 'Run: npm run messages').toEqual([]);
  },
);

test('a missing message and an unused one are both faults', () => {
  const catalogue = po.parse(
    'msgid "Old"\nmsgstr "Alt"\n\nmsgctxt "a tool"\nmsgid "Draw"\nmsgstr "Zeichnen"',
  );
  const calls = callsIn('a.ts', "tIn('a tool', 'Draw'); t('Draw');");
  expect(faultsOf(catalogue, calls)).toEqual(['"Draw": It is missing.', '"Old": It is unused.']);
});

test.for([
  ['Hello, {name}.', 'Bonjour, {nom}.', 'parameters'],
  ['Press <b>Run</b>.', 'Appuyez.', 'parameters'],
  ['Hello, {name}.', "C'est l'{name}.", 'parameters'],
  ['Hello, {name}.', 'Bonjour, {name.', 'not valid'],
  [
    '{side, select, blue {Blue} other {Orange}}',
    '{side, select, bleu {Bleu} other {Orange}}',
    'side=blue',
  ],
])('"%s" cannot be translated as "%s"', ([english, translation, fault]) => {
  expect(translationFault(english, translation)).toContain(fault);
});

// The file is made up, so there are no types to load for it.
const eslint = new ESLint({ overrideConfig: typescript.configs.disableTypeChecked });

test.for([
  ['<p>Waiting</p>', ['english']],
  ['<p>{isOn ? "on" : t("off")}</p>', ['english']],
  ['<img alt="board" />', ['english']],
  ['show(`Round ${round} of ${rounds}`)', ['english']],
  ['t(text)', ['literal']],
  ['t("Hello, {name}.")', ['missing']],
  ['t("Hello, {name}.", { nom })', ['missing', 'unused']],
  ['t("Hello, {name.", { name })', ['syntax']],
  ['<p class="row grow" title={t("Hello, {name}.", { name })}>{key === "Enter"} P2life ×2</p>', []],
])('the linter finds in %s: %j', async ([code, faults]) => {
  const [result] = await eslint.lintText(`void (${code});`, { filePath: 'client/home/A.tsx' });
  const ours = result.messages.filter(
    ({ ruleId, fatal }) => fatal || ruleId?.startsWith('p2life/'),
  );
  expect(ours.map(({ messageId }) => messageId)).toEqual(faults);
});
