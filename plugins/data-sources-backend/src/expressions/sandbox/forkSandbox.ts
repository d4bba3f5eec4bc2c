import { type ChildProcess, fork } from 'node:child_process';
import { limits } from '../../limits';
import { SANDBOX_ENTRY } from './sandboxProcess';

/**
 * Starts the sandbox, which does not keep the portal alive. It is a process
 * because a worker thread that passes its heap limit can abort the portal too.
 */
export function forkSandbox(): ChildProcess {
  const loader = SANDBOX_ENTRY.endsWith('.ts')
    ? ['--require', require.resolve('@backstage/cli/config/nodeTransform.cjs')]
    : [];
  const child = fork(SANDBOX_ENTRY, {
    env: { TZ: process.env.TZ },
    execArgv: [
      `--max-old-space-size=${limits.expressionHeapBytes / 2 ** 20}`,
      ...loader,
    ],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  child.unref();
  child.channel?.unref();
  return child;
}
