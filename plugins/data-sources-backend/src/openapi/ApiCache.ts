import { type Database, readSpecValue, type StoredSpec } from '../datastore';
import { Api } from './Api';
import { unpackOperations } from './packOperations';

const IDLE_MS = 15 * 60_000;

/** Keeps the lists of endpoints that are in use in this replica's memory. */
export class ApiCache {
  readonly #entries = new Map<
    string,
    { id: string; api: Promise<Api>; timer: NodeJS.Timeout }
  >();

  constructor(private readonly db: Database) {}

  async get(spec: StoredSpec | undefined): Promise<Api | undefined> {
    if (!spec?.list_id) {
      return undefined;
    }
    const { integration, list_id: id } = spec;
    const entry = this.#entries.get(integration);
    if (entry?.id === id) {
      entry.timer.refresh();
      return entry.api;
    }
    const api = this.#load(integration);
    this.set(integration, id, api);
    api.catch(() => this.#entries.delete(integration));
    return api;
  }

  set(integration: string, id: string, api: Promise<Api>): void {
    clearTimeout(this.#entries.get(integration)?.timer);
    const timer = setTimeout(() => this.#entries.delete(integration), IDLE_MS);
    this.#entries.set(integration, { id, api, timer: timer.unref() });
  }

  async #load(integration: string): Promise<Api> {
    const packed = await readSpecValue(this.db, integration, 'operations');
    return Api.of(packed ? await unpackOperations(packed) : []);
  }
}
