// Where data becomes text. Logic and state hold messages and errors, and a component turns them
// into sentences as it renders, by the table in its feature's `sentences.ts`.
import { IntlMessageFormat } from 'intl-messageformat';
import type { ComponentChildren } from 'preact';
import { LOCALE } from '../../shared/text/language.ts';
import {
  joinSentences,
  type MessageIn,
  sentenceIn,
  type Sentences,
} from '../../shared/text/message.ts';
import { detailOf } from '../../shared/text/refusal.ts';
import { explain } from '../../shared/text/refusal-sentences.ts';

type Tag = (content: ComponentChildren) => ComponentChildren;

/** Like `t`, for a message with markup. A value may be an element, and each `<tag>` needs a function. */
export function tRich(
  message: string,
  values: Readonly<Record<string, Tag | ComponentChildren>>,
): ComponentChildren {
  return new IntlMessageFormat(message, LOCALE).format<ComponentChildren>(values);
}

/** Turns messages and errors into their sentences, as one paragraph. */
export type TextOf<Message> = (...parts: readonly (Message | Error)[]) => string;

export function textFrom<Table extends Sentences>(table: Table): TextOf<MessageIn<Table>> {
  return (...parts) =>
    joinSentences(
      ...parts.map((part) => (part instanceof Error ? errorText(part) : sentenceIn(table, part))),
    );
}

/** An error for the user, whose cause is in a feature's table. */
export class MessageError<Message> extends Error {
  readonly messages: readonly Message[];

  constructor(
    private readonly text: TextOf<Message>,
    ...messages: readonly NoInfer<Message>[]
  ) {
    super(text(...messages));
    this.messages = messages;
  }

  explain(): string {
    return this.text(...this.messages);
  }
}

/**
 * True for a `MessageError`, a `FileRefusal` and a `PlaneRefusal`. Importing the last two would add
 * their tables to a first visit.
 */
function hasOwnTable(error: Error): error is Error & { explain(): string } {
  return 'explain' in error;
}

export function errorText(error: Error): string {
  return hasOwnTable(error) ? error.explain() : explain(detailOf(error));
}

export function toError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}
