import { parseDuration } from '@tributary/plugin-data-sources-common';
import { addAbortListener } from 'node:events';
import type { SqlSettings } from './sqlSettings';

/** Stops waiting for `work` at one of the timeouts, or when `signal` aborts. */
export async function within<T>(
  work: Promise<T>,
  options: {
    settings: SqlSettings;
    timeout: 'connectTimeout' | 'queryTimeout';
    signal?: AbortSignal;
  },
): Promise<T> {
  const { settings, timeout, signal } = options;
  let timer: NodeJS.Timeout | undefined;
  let listener: Disposable | undefined;
  try {
    return await new Promise<T>((resolve, reject) => {
      work.then(resolve, reject);
      listener =
        signal && addAbortListener(signal, () => reject(signal.reason));
      timer = setTimeout(() => {
        reject(
          new Error(
            `${settings.host} gave no answer within ${settings[timeout]}. If it needs longer, raise ${timeout}`,
          ),
        );
      }, parseDuration(settings[timeout]).toMillis());
    });
  } finally {
    clearTimeout(timer);
    listener?.[Symbol.dispose]();
  }
}
