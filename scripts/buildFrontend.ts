import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  globSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { promisify } from 'node:util';
import { lock } from 'proper-lockfile';

const STAMP = 'packages/app/dist/.sources';
const SOURCES = [
  'yarn.lock',
  'app-config.yaml',
  'packages/app/{src,public}/**',
  'plugins/*/config.d.ts',
  'plugins/{data-sources,data-sources-common}/src/**',
];

function hashSources(): string {
  const hash = createHash('sha256');
  for (const file of globSync(SOURCES).sort()) {
    if (statSync(file).isFile() && !file.includes('.test.')) {
      hash.update(file).update(readFileSync(file));
    }
  }
  return hash.digest('hex');
}

/** Bundles the frontend if it is stale. Of several portals, one builds. */
export async function buildFrontend(): Promise<void> {
  const release = await lock('packages/app', {
    lockfilePath: 'node_modules/.frontend.lock',
    retries: { forever: true, minTimeout: 200, maxTimeout: 200 },
  });
  try {
    const sources = hashSources();
    if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
      console.log('Bundling the frontend');
      await promisify(execFile)('yarn', ['workspace', 'app', 'build']);
      writeFileSync(STAMP, sources);
    }
  } finally {
    await release();
  }
}
