import type { JsonValue } from '@backstage/types';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { FormatError, parseBody } from '../../formats';
import { limits } from '../../limits';

/** Up to here, the portal's own YAML reader holds the event loop only briefly. */
const SMALL_YAML_BYTES = 100_000;

const YAML_TO_JSON = `
  const { CORE_SCHEMA, load, types } = require(process.argv[1]);
  const schema = CORE_SCHEMA.extend({ implicit: [types.merge] });
  try {
    const text = require('node:fs').readFileSync(0, 'utf8');
    process.stdout.write(JSON.stringify(load(text, { schema, json: true })));
  } catch (error) {
    process.stderr.write(error.mark ? 'line ' + (error.mark.line + 1) : '');
    process.exitCode = 1;
  }`;

/** No YAML parser gives way while it builds values, so a process does it. */
async function yamlToJson(bytes: Buffer, signal: AbortSignal): Promise<Buffer> {
  const converting = promisify(execFile)(
    process.execPath,
    [
      '--max-old-space-size=1024',
      '--eval',
      YAML_TO_JSON,
      require.resolve('js-yaml'),
    ],
    { encoding: 'buffer', env: {}, maxBuffer: limits.specBytes, signal },
  );
  // A process that dies early is reported by its exit.
  converting.child.stdin?.on('error', () => {}).end(bytes);
  try {
    return (await converting).stdout;
  } catch (error) {
    signal.throwIfAborted();
    const line = /\nline (\d+)$/.exec(String(error))?.[1];
    throw new FormatError(
      line
        ? `The body is not valid YAML at line ${line}`
        : 'The YAML is circular, or too large once its aliases are expanded',
    );
  }
}

/** Reads JSON or YAML by its content, since specs are served as anything. */
export async function parseDocument(
  bytes: Buffer,
  signal: AbortSignal,
): Promise<JsonValue> {
  // A web page goes the way of JSON too, to be named as one.
  if (/^\s*([{[]\s*["{}\]]|<)/.test(bytes.toString('utf8', 0, 1000))) {
    return parseBody(bytes, { format: 'json' });
  }
  return bytes.length > SMALL_YAML_BYTES
    ? parseBody(await yamlToJson(bytes, signal), { format: 'json' })
    : parseBody(bytes, { format: 'yaml' });
}
