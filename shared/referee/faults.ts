// The ways in which a bot can fail, and so forfeit a game.
import type { BotCause } from '../match/result.ts';
import { type MessageIn, sentenceIn } from '../text/message.ts';
import { explain, type PlacementFault } from '../text/refusal-sentences.ts';

/** The mistakes that the Python kit knows, and gives advice for. */
export const SLIPS = ['answer', 'field', 'input', 'old-view', 'prefix', 'stamp'] as const;

export interface Slip {
  readonly slip: (typeof SLIPS)[number];
  /** The name or the value that the bot got wrong. */
  readonly subject: string;
}

/**
 * The English for the command line and for a replay's `detail`, in which each follows the bot's
 * name. The page has its own sentences. `error` is the bot's own, in the words of its language.
 */
const FAULTS = {
  failed: ({ error }: { error: string }) => `failed: ${error}`,
  slip: ({ error }: { error: string } & Slip) => `failed: ${error}`,
  'no-function': 'failed: its default export is not a function',
  'forbidden-import': 'failed: Only p2life can be imported in the page.',
  crashed: ({ ending, error }: { ending: string; error: string }) =>
    `crashed (${ending})${error && `: ${error}`}`,
  'no-answer': 'ended without an answer',
  'never-played': 'ended without an answer. End the file with p2life.play(your_function).',
  'too-slow': ({ seconds }: { seconds: number }) => `did not answer within ${seconds} s`,
  // Most languages buffer output to a pipe, so a bot that does not flush seems never to answer.
  'too-slow-and-silent': ({ seconds }: { seconds: number }) =>
    `did not answer within ${seconds} s, and printed nothing. Flush the output after each answer.`,
  flooded: 'flooded its output',
  'two-answers': 'flooded its output: it printed more than one line for a move',
  'out-of-memory': 'used too much memory',
  'unreadable-answer': ({ line }: { line: string }) =>
    `answered ${line}, which is not a list such as "3,4 5,6". Print notes to standard error.`,
  'no-return': 'returned nothing. Return a list of cells, such as [[3, 4], [5, 6]].',
  'not-a-list': 'placed illegally: Its answer must be of type array.',
  'list-too-long': ({ max }: { max: number }) =>
    `placed illegally: Its answer must hold at most ${max} cells.`,
  'not-a-pair': ({ entry }: { entry: string }) =>
    `placed illegally: entry ${entry} must be a pair [x, y].`,
  'not-whole': ({ entry }: { entry: string }) =>
    `placed illegally: entry ${entry} must be a whole number.`,
  illegal: ({ reason }: { reason: PlacementFault }) => `placed illegally: ${explain(reason)}`,
  'no-cell': 'placed no cell',
};

export type Fault = MessageIn<typeof FAULTS>;

const CAUSES: Record<Fault['key'], BotCause> = {
  failed: 'crash',
  slip: 'crash',
  'no-function': 'crash',
  'forbidden-import': 'crash',
  crashed: 'crash',
  'no-answer': 'crash',
  'never-played': 'crash',
  'too-slow': 'timeout',
  'too-slow-and-silent': 'timeout',
  flooded: 'flood',
  'two-answers': 'flood',
  'out-of-memory': 'memory',
  'unreadable-answer': 'illegal',
  'no-return': 'illegal',
  'not-a-list': 'illegal',
  'list-too-long': 'illegal',
  'not-a-pair': 'illegal',
  'not-whole': 'illegal',
  illegal: 'illegal',
  'no-cell': 'illegal',
};

export function causeOf({ key }: Fault): BotCause {
  return CAUSES[key];
}

export function explainFault(fault: Fault): string {
  return sentenceIn(FAULTS, fault);
}

/** Thrown for a fault of the bot. Any other error is ours, and costs the bot nothing. */
export class BotFault extends Error {
  /** `line` is the line of the bot's source at which it failed, if that is known. */
  constructor(
    readonly fault: Fault,
    readonly line?: number,
  ) {
    super(explainFault(fault));
  }
}

/** A fault in a match on a server. Its message names the bot and the round. */
export class LiveFault extends BotFault {
  constructor(
    readonly bot: string,
    readonly round: number,
    { fault, line }: BotFault,
  ) {
    super(fault, line);
    this.message = `${bot}, in round ${round}${line ? `, at line ${line}` : ''}, ${this.message}`;
  }
}
