import * as z from 'zod/mini';
import { Refusal } from './refusal.ts';

function fallbackMessage(issue: z.core.$ZodRawIssue): string {
  if (issue.code === 'unrecognized_keys') {
    return `has an unknown field ${JSON.stringify(issue.keys[0].slice(0, 40))}`;
  }
  if (issue.code === 'invalid_value') {
    return `must be ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}`;
  }
  if (issue.code !== 'invalid_type') return 'is not valid';
  return issue.input === undefined ? 'is missing' : `must be of type ${issue.expected}`;
}

/** Turns unchecked input into a checked value, or refuses it, naming the field at fault. */
export function check<T>(schema: z.ZodMiniType<T>, input: unknown, subject: string): T {
  // Options slow a check down, and only a failure needs them.
  const quick = z.safeParse(schema, input);
  const parsed = quick.success ? quick : z.safeParse(schema, input, { error: fallbackMessage });
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new Refusal('invalid', `${path.length > 0 ? path.join('.') : subject} ${message}.`);
}

export function wholeNumber(min: number, max: number): z.ZodMiniNumberFormat {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.int({ error }).check(z.gte(min, { error }), z.lte(max, { error }));
}

/** Null for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
