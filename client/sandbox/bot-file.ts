import { textOf } from '../../shared/formats/bytes.ts';
import { isTooLarge, type Language, LARGEST_BOT } from '../../shared/protocol/contests.ts';
import { plainText } from '../../shared/text/words.ts';
import { MessageError } from '../ui/text.ts';
import { gameText } from './sentences.ts';

export interface BotFile {
  /** It has no extension. */
  readonly name: string;
  readonly language: Language;
  readonly source: string;
}

/** A name that every system accepts for a file, and that cannot lead out of a zip's folder. */
export function fileNameOf({ name, language }: Omit<BotFile, 'source'>): string {
  const safe = name.replace(/[\\/:*?"<>|]|^\./g, '_');
  return `${safe}.${language === 'python' ? 'py' : 'js'}`;
}

export async function readBotFile(file: File): Promise<BotFile> {
  const fileName = plainText(file.name);
  // Windows may have hidden the .txt that an editor added.
  const [, name, extension] = /^(.+)\.(py|[cm]?js)(?:\.txt)?$/i.exec(fileName) ?? [];
  if (!name) throw new MessageError(gameText, { key: 'not-a-bot', name: fileName });
  // Enough is read to tell that a file is over the limit, even in UTF-16.
  const start = await file.slice(0, 2 * LARGEST_BOT + 4).arrayBuffer();
  const source = await textOf(new Uint8Array(start));
  if (isTooLarge(source))
    throw new MessageError(gameText, {
      key: 'file-too-large',
      name: fileName,
      kilobytes: LARGEST_BOT / 1024,
    });
  return { name, language: extension.toLowerCase() === 'py' ? 'python' : 'javascript', source };
}
