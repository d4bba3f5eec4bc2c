/** The demo: the simulated company's APIs, and the portal with the examples. */

import { startDemoApi } from '@tributary/demo-api';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { startPortal } from './startPortal';

const DEMO_API_PORT = 7008;
const KEY_FILE = '.data/encryption.key';

function localKey(): string {
  if (!existsSync(KEY_FILE)) {
    mkdirSync('.data', { recursive: true });
    writeFileSync(KEY_FILE, randomBytes(32).toString('base64'), {
      mode: 0o600,
    });
  }
  return readFileSync(KEY_FILE, 'utf8');
}

async function main(): Promise<void> {
  process.env.DATA_SOURCES_KEY ??= localKey();
  await startDemoApi(DEMO_API_PORT);
  await startPortal(
    ['app-config.yaml', 'app-config.demo.yaml', 'app-config.local.yaml'].filter(
      existsSync,
    ),
  );
}

main();
