import { textOf } from '../shared/formats/bytes.ts';
import { parseReplay, type Replay } from '../shared/match/replay.ts';
import { parseRoomUrl } from '../shared/protocol/address.ts';
import { fetchReplay } from '../shared/protocol/requests.ts';
import { readBytes, withFileName } from './files.ts';

/** From a room's link, or a file. */
export function loadReplay(source: string): Promise<Replay> {
  if (/^https?:\/\//i.test(source)) return fetchReplay(parseRoomUrl(source));
  return withFileName(source, async () => parseReplay(await textOf(await readBytes(source))));
}
