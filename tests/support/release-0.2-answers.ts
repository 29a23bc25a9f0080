// Compares a server's answers with release 0.2's. It needs Vitest, so browser tests cannot load it.
import { expect } from 'vitest';
import { ARENAS, asDevice, recorded, TOKENS, wholeHistory } from './release-0.2.ts';

/** The answer to a GET under /api/, from a recorded device or from a stranger's. */
async function answerTo(site, { device = 'stranger', path }) {
  const api = asDevice(site, device);
  return path.endsWith('/matches') ? wholeHistory(api, path) : (await api.get(path)).body;
}

/** The text of an arena's results, with its byte-order mark. */
async function resultsCsv(site, { id, host }) {
  const headers = { authorization: `Bearer ${TOKENS[host]}` };
  const response = await fetch(`${site.root}api/arenas/${id}/results.csv`, { headers });
  return Buffer.from(await response.arrayBuffer()).toString();
}

/** The lines of a CSV cut to the columns that the release had, since a later one may add more. */
function releasedColumns(csv) {
  const firstSeven = /^(?:"(?:[^"]|"")*"|[^,]*)(?:,[^,]*){6}/;
  return csv.split('\r\n').map((line) => firstSeven.exec(line)?.[0] ?? line);
}

/** Players, histories, arenas, news and CSVs may have gained fields, but must have lost none. */
export async function expectRecordedAnswers(site, when) {
  for (const { answer, ...request } of recorded('requests.json')) {
    const label = `${request.path} for ${request.device ?? 'a stranger'}, ${when}`;
    expect(await answerTo(site, request), label).toMatchObject(answer);
  }
  for (const [device, news] of Object.entries(recorded('news.json')))
    expect((await site.follow(TOKENS[device])).news, device).toMatchObject(news);
  for (const [name, csv] of Object.entries(recorded('csv.json')))
    expect(releasedColumns(await resultsCsv(site, ARENAS[name]))).toEqual(releasedColumns(csv));
}
