import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(`client/${path}`, 'utf8');

const SHEETS = readdirSync('client', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.css') && path !== 'styles.css');

test('every stylesheet is imported into a layer, or names its own', () => {
  const imports = read('styles.css');
  const isLayered = (path) =>
    imports.includes(`@import './${path}' layer(`) ||
    (imports.includes(`@import './${path}';`) && /^@layer /m.test(read(path)));
  expect(SHEETS.filter((path) => !isLayered(path))).toEqual([]);
});

test('only one stylesheet styles the button class', () => {
  expect(SHEETS.filter((path) => /\.button(?![\w-])/.test(read(path)))).toEqual(['ui/button.css']);
});
