import type { LoggerService } from '@backstage/backend-plugin-api';
import { toError } from '@backstage/errors';
import { glob, readFile } from 'node:fs/promises';
import type { Change, DefinitionService } from './DefinitionService';
import { parseDefinitions } from './parseDefinitions';

/** Stores the definitions of the configured files. A bad load changes nothing. */
export async function loadDefinitionFiles(options: {
  patterns: string[];
  definitions: DefinitionService;
  logger: LoggerService;
}): Promise<void> {
  try {
    const changes: Change[] = [];
    for await (const origin of glob(options.patterns)) {
      const found = parseDefinitions(await readFile(origin, 'utf8'));
      changes.push(...found.map(definition => ({ definition, origin })));
    }
    await options.definitions.save(changes, 'configuration');
  } catch (error) {
    options.logger.error(
      `Could not load dataSources.definitions: ${toError(error).message}`,
    );
  }
}
