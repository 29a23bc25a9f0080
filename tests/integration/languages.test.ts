import { expect } from 'vitest';
import { test } from '../support/site-test.ts';

const pageAt = async (url, headers) => (await fetch(url, { headers })).text();

test.for([
  ['', {}, 'en'],
  ['', { 'Accept-Language': 'fr-CA,en;q=0.8' }, 'fr'],
  ['', { 'Accept-Language': 'it,en;q=0.5,de;q=0.9' }, 'de'],
  ['', { 'Accept-Language': 'zh-Hans-CN' }, 'zh'],
  ['', { 'Accept-Language': 'fr', Cookie: 'a=b; p2life.language=es' }, 'es'],
  ['?lang=DE', { 'Accept-Language': 'fr', Cookie: 'p2life.language=es' }, 'de'],
  ['?lang=../en&lang=x', { 'Accept-Language': 'fr', Cookie: 'p2life.language=%' }, 'fr'],
])('the page at "%s" with %j is in %s', async ([query, headers, language], { site }) => {
  expect(await pageAt(site.root + query, headers)).toContain(`<html lang="${language}"`);
});

test('a link’s preview is in the asker’s language, and the API’s error stays English', async ({
  site,
}) => {
  const headers = { 'Accept-Language': 'fr' };
  const page = await pageAt(site.urlOf(await site.createRoom()), headers);
  expect(page).toMatch(/og:title" content="[^"]*partie de P2life/);
  const refusal = await pageAt(`${site.root}api/rooms/nowhere`, headers);
  expect(JSON.parse(refusal).error).toMatch(/^There is no such room/);
});
