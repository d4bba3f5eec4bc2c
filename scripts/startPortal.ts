import { resolve } from 'node:path';
import { buildFrontend } from './buildFrontend';

/** Starts the portal in this process. `--config` arguments go on top of `configs`. */
export async function startPortal(configs: string[]): Promise<void> {
  await buildFrontend();
  process.argv.splice(
    2,
    0,
    ...configs.flatMap(file => ['--config', resolve(file)]),
  );
  await import('../packages/backend/src/index.ts');
}
