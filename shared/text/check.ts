import * as z from 'zod/mini';
import type { RefusalDetail } from './refusal-sentences.ts';
import { Refusal } from './refusal.ts';

/** The message that an issue gets when its schema has given it none. */
const NO_MESSAGE = 'no-message';

function describeIssue(issue: z.core.$ZodIssue, field: string): RefusalDetail {
  // A schema's own message tells a programmer the rule, as in "must be a pair [x, y]".
  if (issue.message !== NO_MESSAGE) return { key: 'technical', text: `${field} ${issue.message}.` };
  switch (issue.code) {
    case 'unrecognized_keys':
      return { key: 'field-unknown', field, name: issue.keys[0].slice(0, 40) };
    case 'invalid_value':
      return {
        key: 'field-choice',
        field,
        choices: issue.values.map((value) => JSON.stringify(value)),
      };
    case 'invalid_type':
      return issue.input === undefined
        ? { key: 'field-missing', field }
        : { key: 'field-type', field, type: issue.expected };
    case 'too_big':
      return issue.origin === 'string'
        ? { key: 'field-length', field, max: Number(issue.maximum) }
        : { key: 'field-invalid', field };
    case 'custom':
      return issue.params
        ? {
            key: 'field-range',
            field,
            min: Number(issue.params.min),
            max: Number(issue.params.max),
          }
        : { key: 'field-invalid', field };
    default:
      return { key: 'field-invalid', field };
  }
}

/** Turns unchecked input into a checked value, or refuses it, naming the field at fault. */
export function check<T>(schema: z.ZodMiniType<T>, input: unknown, subject: string): T {
  // Options slow a check down, and only a failure needs them.
  const quick = z.safeParse(schema, input);
  const parsed = quick.success
    ? quick
    : z.safeParse(schema, input, { error: () => NO_MESSAGE, reportInput: true });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Refusal('invalid', describeIssue(issue, issue.path.join('.') || subject));
}

export function wholeNumber(min: number, max: number): z.ZodMiniCustom<number, number> {
  return z.custom<number>(
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max,
    { params: { min, max } },
  );
}

/** Null for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
