import { ConflictError, InputError, toError } from '@backstage/errors';
import type { SpecStatus } from '@tributary/plugin-data-sources-common';
import { IncompleteReadError } from '@tributary/plugin-data-sources-node';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import {
  type Database,
  findIntegration,
  listDefinitions,
  listSpecs,
  readSpecValue,
  type StoredIntegration,
  type StoredSpec,
  writeSpec,
} from '../datastore';
import { shorten } from '../expressions';
import { limits } from '../limits';
import type { Api } from './Api';
import { ApiCache } from './ApiCache';
import { changesAfterRead } from './changesAfterRead';
import type { SpecReader } from './SpecReader';
import { hasSpec, isOutdated, specStatusOf } from './specStatusOf';

const REFRESH_MS = 6 * 60 * 60_000;
const RETRY_MS = 5 * 60_000;

/** Keeps each integration's list of endpoints current. */
export class SpecService {
  readonly #cache: ApiCache;
  readonly #reads = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();

  constructor(
    private readonly db: Database,
    private readonly reader: SpecReader,
  ) {
    this.#cache = new ApiCache(db);
  }

  /** An integration's endpoints, after waiting for a spec that is yet to be read. */
  async apiOf(integration: StoredIntegration): Promise<Api | undefined> {
    const spec = await this.#find(integration);
    if (hasSpec(integration, spec) && isOutdated(integration, spec)) {
      await this.refresh(integration);
      const latest = await findIntegration(
        this.db,
        integration.definition.metadata.name,
      );
      // A save during the read has made it void.
      return latest && this.apiOf(latest);
    }
    return hasSpec(integration, spec) ? this.#cache.get(spec) : undefined;
  }

  /** As `apiOf`, for a reader that must not take an unread spec for none. */
  async provenApiOf(integration: StoredIntegration): Promise<Api | undefined> {
    const api = await this.apiOf(integration);
    const error = !api && (await this.statusOf(integration))?.error;
    if (error) {
      throw new IncompleteReadError(
        `The list may have more pages, since the integration's spec could not be read. Set pagination, or correct the spec: ${error}`,
      );
    }
    return api;
  }

  /** The last list that was read, without waiting. */
  async lastApiOf(name: string): Promise<Api | undefined> {
    const spec = (await listSpecs(this.db, [name])).get(name);
    const integration = spec && (await findIntegration(this.db, name));
    return integration && hasSpec(integration, spec)
      ? this.#cache.get(spec)
      : undefined;
  }

  async statusOf(
    integration: StoredIntegration,
  ): Promise<SpecStatus | undefined> {
    return specStatusOf(integration, await this.#find(integration));
  }

  /** Reads the spec, or joins the read under way. A failure goes into the status. */
  refresh(integration: StoredIntegration): Promise<void> {
    const { definition, status } = integration;
    const key = `${definition.metadata.name} ${status.createdAt} ${status.revision}`;
    const read =
      this.#reads.get(key) ??
      this.#refresh(integration).finally(() => this.#reads.delete(key));
    this.#reads.set(key, read);
    return read;
  }

  async refreshDue(): Promise<void> {
    for (const { definition, ...rest } of await listDefinitions(this.db, {
      kind: 'Integration',
    })) {
      if (definition.kind === 'Integration') {
        const integration = { ...rest, definition };
        const spec = await this.#find(integration);
        const isDue =
          (spec?.ageMs ?? 0) > (spec?.error ? RETRY_MS : REFRESH_MS);
        if (
          hasSpec(integration, spec) &&
          (isDue || isOutdated(integration, spec))
        ) {
          await this.refresh(integration);
        }
      }
    }
  }

  /** A spec that cannot be read is refused, and changes nothing. */
  async upload(integration: StoredIntegration, bytes: Buffer): Promise<void> {
    if (integration.definition.spec.type !== 'http') {
      throw new InputError('Only an integration of type http has a spec');
    }
    const spec = await this.#find(integration);
    const isWritten = await this.#ingest(integration, spec, bytes, {
      upload_id: randomUUID(),
      upload: await promisify(gzip)(bytes, { level: 1 }),
    });
    if (!isWritten) {
      throw new ConflictError(
        'The integration changed meanwhile. Upload the spec again',
      );
    }
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.allSettled(this.#reads.values());
  }

  async #find({
    definition,
  }: StoredIntegration): Promise<StoredSpec | undefined> {
    const { name } = definition.metadata;
    return (await listSpecs(this.db, [name])).get(name);
  }

  async #refresh(integration: StoredIntegration): Promise<void> {
    const spec = await this.#find(integration);
    const upload = spec?.upload_id
      ? await readSpecValue(this.db, spec.integration, 'upload')
      : undefined;
    try {
      await this.#ingest(
        integration,
        spec,
        upload && (await promisify(gunzip)(upload)),
      );
    } catch (thrown) {
      this.#stopping.signal.throwIfAborted();
      const error = shorten(
        toError(thrown).message.replaceAll('\0', ''),
        limits.messageLength,
      );
      await writeSpec(this.db, {
        integration,
        uploadId: spec?.upload_id ?? null,
        changes: { error },
      });
    }
  }

  async #ingest(
    integration: StoredIntegration,
    spec: StoredSpec | undefined,
    upload?: Buffer,
    more?: { upload_id: string; upload: Buffer },
  ): Promise<boolean> {
    const previous = await this.#cache.get(spec);
    const { api, changes } = await this.reader
      .read(integration, { upload, signal: this.#stopping.signal })
      .then(read => changesAfterRead(read, previous))
      .catch(error => {
        throw new InputError(toError(error).message);
      });
    const uploadId = spec?.upload_id ?? null;
    const isWritten = await writeSpec(this.db, {
      integration,
      uploadId,
      changes: { ...changes, ...more },
    });
    if (isWritten) {
      this.#cache.set(
        integration.definition.metadata.name,
        changes.list_id,
        Promise.resolve(api),
      );
    }
    return isWritten;
  }
}
