import { z } from 'zod';
import { limits } from '../limits';
import { shorten } from './shorten';

// JSONata throws plain objects, not errors.
const thrownSchema = z.object({
  message: z.string(),
  code: z.string().optional(),
  position: z.number().optional(),
});

const TOO_LONG_A_STRING = 'it builds too long a string';
const TOO_LONG_A_LIST = `it builds a list of more than ${limits.expressionListLength} values`;

/** By JSONata's code, or by the message of V8's own error. */
const OVERRUNS = new Map([
  ['D1011', 'it recurses too deeply'],
  ['D1012', 'it takes too long'],
  ['D2014', TOO_LONG_A_LIST],
  ['D2015', TOO_LONG_A_LIST],
  ['D2016', TOO_LONG_A_STRING],
  ['Invalid array length', TOO_LONG_A_LIST],
  ['Invalid string length', TOO_LONG_A_STRING],
  ['Maximum call stack size exceeded', 'it nests too deeply'],
]);

/** Words what JSONata threw. */
export function explain(thrown: unknown): string {
  const { data } = thrownSchema.safeParse(thrown);
  const where = data?.position ? ` at position ${data.position}` : '';
  return `${shorten(data?.message ?? String(thrown), 300)}${where}`;
}

/** Words the limit that an evaluation met, if that is why it threw. */
export function overrunOf(thrown: unknown): string | undefined {
  const { data } = thrownSchema.safeParse(thrown);
  return data && OVERRUNS.get(data.code ?? data.message);
}
