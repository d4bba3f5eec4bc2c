import type { AuthService } from '@backstage/backend-plugin-api';
import { parseEntityRef } from '@backstage/catalog-model';
import { NotFoundError } from '@backstage/errors';
import type { CatalogService } from '@backstage/plugin-catalog-node';
import {
  callIntegration,
  type ConnectionPool,
  HttpConnection,
  redactorOf,
  underBase,
} from '../connectors';
import type { StoredIntegration } from '../datastore';
import { limits } from '../limits';
import { readSpec, type SpecDocument } from './reading/readSpec';

/** Where an integration says that its spec is. */
export function specLocationOf({
  definition: { spec },
}: StoredIntegration): string | undefined {
  return spec.type === 'http' && typeof spec.openapi === 'string'
    ? spec.openapi
    : undefined;
}

export function isEntityRef(location: string): boolean {
  return /^api:/i.test(location);
}

/** Gets an integration's spec from where it is, and reads its operations. */
export class SpecReader {
  constructor(
    private readonly services: {
      auth: AuthService;
      catalog: CatalogService;
      connections: ConnectionPool;
    },
  ) {}

  async read(
    integration: StoredIntegration,
    options: { upload?: Buffer; signal: AbortSignal },
  ): ReturnType<typeof readSpec> {
    const timeout = AbortSignal.timeout(limits.specSeconds * 1000);
    const signal = AbortSignal.any([options.signal, timeout]);
    const baseUrl = new URL(String(integration.definition.spec.baseUrl));
    const download = (url: URL): Promise<SpecDocument> =>
      this.#download(integration, url, signal);
    const location = specLocationOf(integration) ?? '';

    try {
      let document: SpecDocument;
      if (options.upload) {
        document = { bytes: options.upload };
      } else if (isEntityRef(location)) {
        document = await this.#readEntity(location);
      } else {
        document = await download(
          URL.parse(location) ?? underBase(baseUrl, location),
        );
      }
      return await readSpec(document, { baseUrl, signal, download });
    } catch (error) {
      throw timeout.aborted
        ? new Error(
            `The spec was not read within ${limits.specSeconds} s. Upload it as one file`,
          )
        : error;
    }
  }

  /** The connection signs only what goes to its own origin, and guards all. */
  #download(
    integration: StoredIntegration,
    url: URL,
    signal: AbortSignal,
  ): Promise<SpecDocument> {
    const { connections } = this.services;
    return callIntegration(
      { connections, integration, signal },
      async (connection, context) => {
        if (!(connection instanceof HttpConnection)) {
          throw new Error('Only an HTTP integration has a spec');
        }
        const answer = await connection.get(url, context);
        const redactor = redactorOf(connection);
        return {
          // A spec that is made for its caller may hold the caller's key.
          bytes: redactor.isEmpty
            ? answer.body
            : Buffer.from(redactor.text(answer.body.toString())),
          url: answer.url.href,
        };
      },
    );
  }

  async #readEntity(ref: string): Promise<SpecDocument> {
    const { auth, catalog } = this.services;
    const entity = await catalog.getEntityByRef(parseEntityRef(ref), {
      credentials: await auth.getOwnServiceCredentials(),
    });
    const definition = entity?.spec?.definition;
    if (typeof definition !== 'string') {
      throw new NotFoundError(
        `The catalog has no ${ref} with a spec.definition. Register it, or correct openapi`,
      );
    }
    return { bytes: Buffer.from(definition) };
  }
}
