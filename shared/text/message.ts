// Logic returns messages, which are data. A table turns them into sentences at the edge.
import { LANGUAGE } from './language.ts';

/** Whole sentences by key. One that needs parameters is a function of them. */
export type Sentences = Readonly<Record<string, string | ((params: never) => string)>>;

/** A key of the table, with the parameters that its sentence needs beside it. */
export type MessageIn<Table extends Sentences> = {
  [Key in keyof Table]: { readonly key: Key } & (Table[Key] extends (params: infer Params) => string
    ? Readonly<Params>
    : unknown);
}[keyof Table];

export function sentenceIn<Table extends Sentences>(
  table: Table,
  message: MessageIn<Table>,
): string {
  const sentence: Sentences[string] = table[message.key];
  // `MessageIn` has tied the parameters to the key, which the compiler cannot follow here.
  return typeof sentence === 'string' ? sentence : sentence(message as never);
}

/** Chinese and Japanese put no space between sentences. */
export const SENTENCE_GAP = /^(zh|ja)\b/.test(LANGUAGE) ? '' : ' ';

/** Makes a paragraph of whole sentences, skipping any that are absent. */
export function joinSentences(
  ...sentences: readonly (string | false | null | undefined)[]
): string {
  return sentences.filter(Boolean).join(SENTENCE_GAP);
}
