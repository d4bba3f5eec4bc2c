import type {
  AuditorService,
  LoggerService,
  SchedulerService,
  UrlReaderService,
} from '@backstage/backend-plugin-api';
import { isDeepStrictEqual } from 'node:util';
import { auditFileLoad } from '../../access';
import {
  listDefinitionFiles,
  listDefinitions,
  withDefinitionsLocked,
  writeDefinitionFiles,
} from '../../datastore';
import type { Engine } from '../../runs';
import type { DefinitionService } from '../DefinitionService';
import { applyFiles } from './applyFiles';
import {
  isUrl,
  type LocationReading,
  readLocation,
  toShown,
} from './readLocation';
import {
  type ParsedLocation,
  parseLocation,
  toStoredFiles,
} from './toStoredFiles';

interface Options {
  engine: Engine;
  definitions: DefinitionService;
  auditor: AuditorService;
  reader: UrlReaderService;
  logger: LoggerService;
}

/**
 * Keeps the definitions in line with `dataSources.definitions`. Readings are
 * stored, so no replica applies an old copy of what another has read since.
 */
export class DefinitionFiles {
  readonly #paths: string[];
  readonly #urls: string[];
  #seen: LocationReading[] = [];
  #applied: LocationReading[] = [];

  constructor(private readonly options: Options) {
    const locations = [...new Set(options.engine.settings.definitions)];
    this.#paths = locations.filter(location => !isUrl(location));
    this.#urls = locations.filter(isUrl);
  }

  /** Loads the local files, and leaves the URLs to the background. */
  async start(scheduler: SchedulerService): Promise<void> {
    await this.#loadPaths(await this.#read(this.#paths));
    await scheduler.scheduleTask({
      id: 'watch-definition-files',
      scope: 'local',
      frequency: { seconds: 1 },
      timeout: { minutes: 5 },
      fn: () => this.#watch(),
    });
    // Also retries the files that were refused, whose cause may be gone.
    await scheduler.scheduleTask({
      id: 'reload-definition-files',
      scope: 'local',
      frequency: { minutes: 2 },
      timeout: { minutes: 5 },
      fn: () => this.reload(),
    });
  }

  /** Reads every location now. A slow URL holds up no other. */
  async reload(): Promise<void> {
    await Promise.all([
      this.#watch({ force: true }),
      ...this.#urls.map(async url => this.#load(await this.#read([url]))),
    ]);
  }

  async #watch({ force = false } = {}): Promise<void> {
    const readings = await this.#read(this.#paths);
    // A change must hold for two looks, or the file may be half written.
    const isSettled = isDeepStrictEqual(readings, this.#seen);
    this.#seen = readings;
    if (
      force
        ? this.#paths.length > 0
        : isSettled && !isDeepStrictEqual(readings, this.#applied)
    ) {
      await this.#loadPaths(readings);
    }
  }

  #read(locations: string[]): Promise<LocationReading[]> {
    return Promise.all(
      locations.map(location => readLocation(location, this.options.reader)),
    );
  }

  async #loadPaths(readings: LocationReading[]): Promise<void> {
    await this.#load(readings);
    this.#applied = readings;
  }

  async #load(readings: LocationReading[]): Promise<void> {
    const { engine, definitions, auditor, logger } = this.options;
    const parsed: ParsedLocation[] = [];
    for (const reading of readings) {
      parsed.push(await parseLocation(reading, engine.connectors));
    }
    const unread = new Set(engine.settings.definitions.map(toShown));
    readings.forEach(({ location }) => unread.delete(location));

    const load = await withDefinitionsLocked(engine.db, async tx => {
      const stored = await listDefinitions(tx);
      const refused: string[] = [];
      const before = await listDefinitionFiles(tx);
      const files = await applyFiles(
        tx,
        [
          ...before.filter(file => unread.has(file.location)),
          ...parsed.flatMap(location => toStoredFiles(location, before)),
        ],
        definitions,
      );
      await writeDefinitionFiles(tx, files);
      for (const { origin, error } of files) {
        if (
          error &&
          !before.some(old => old.origin === origin && old.error === error)
        ) {
          logger.error(`Could not load ${origin}: ${error}`);
          refused.push(origin);
        }
      }
      return { before: stored, after: await listDefinitions(tx), refused };
    });
    await auditFileLoad(auditor, load);
  }
}
