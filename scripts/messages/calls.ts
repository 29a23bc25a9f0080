// Finds the messages in source code: the calls of `t`, `tIn` and `tRich`.
import { readdirSync, readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'rolldown/utils';

/** For each of those functions, the index of the argument that is the message. */
export const MESSAGE_ARGUMENT = new Map(Object.entries({ t: 0, tRich: 0, tIn: 1 }));

export interface Call {
  /** It is empty but for `tIn`. */
  readonly context: string;
  readonly english: string;
  readonly hasValues: boolean;
  /** Where the message's literal is in the code. */
  readonly start: number;
  readonly end: number;
}

export function callsIn(file: string, code: string): Call[] {
  const calls: Call[] = [];
  if (!/\bt(In|Rich)?\(/.test(code)) return calls;
  new Visitor({
    CallExpression({ callee, arguments: all }) {
      const index = callee.type === 'Identifier' ? MESSAGE_ARGUMENT.get(callee.name) : undefined;
      if (index === undefined) return;
      const [first, message] = [all.at(0), all.at(index)];
      if (first?.type !== 'Literal' || message?.type !== 'Literal') return;
      calls.push({
        context: index > 0 ? String(first.value) : '',
        english: String(message.value),
        hasValues: all.length > index + 1,
        start: message.start,
        end: message.end,
      });
    },
  }).visit(parseSync(file, code).program);
  return calls.sort((a, b) => a.start - b.start);
}

export interface Message extends Pick<Call, 'context' | 'english'> {
  readonly files: readonly string[];
}

/** Each message once, in the order of the files. */
export function allMessages(): Message[] {
  const files = ['client', 'server', 'shared']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
        (path) => `${folder}/${path.replaceAll('\\', '/')}`,
      ),
    )
    .filter((file) => /\.tsx?$/.test(file));
  const messages = new Map<string, Message>();
  for (const file of files.sort()) {
    for (const { context, english } of callsIn(file, readFileSync(file, 'utf8'))) {
      const id = JSON.stringify([context, english]);
      const known = messages.get(id)?.files ?? [];
      messages.set(id, { context, english, files: [...new Set([...known, file])] });
    }
  }
  return [...messages.values()];
}
