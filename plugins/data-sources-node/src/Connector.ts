import type { RootConfigService } from '@backstage/backend-plugin-api';
import type {
  ConnectionTest,
  Endpoint,
} from '@tributary/plugin-data-sources-common';
import type { z } from 'zod';
import type { Compiler } from './expressions';
import type { JsonClient, JsonClientSettings } from './JsonClient';
import type { NetworkGuard } from './NetworkGuard';
import type { CallContext, Reader } from './Reader';
import type { SharedState } from './SharedState';

/**
 * Speaks one protocol. An integration picks its connector by `spec.type`.
 *
 * @public
 */
export interface Connector<
  TSettings = unknown,
  TRequest = unknown,
  TConnection extends Connection = Connection,
> {
  readonly type: string;
  /** Its name in the pages; `type` by default. */
  readonly title?: string;
  /** One sentence on what it reads. */
  readonly description?: string;
  /** The `id` of a source that sets none and keeps these records unmapped. */
  readonly defaultId?: string;
  /** The keys of an integration's `spec`, beside `type`. */
  readonly settingsSchema: z.ZodType<TSettings>;
  /** The keys of a `fetch`, `enrich` or `flatten` step. */
  readonly requestSchema: z.ZodType<TRequest>;
  /** The modes of a data source that it cannot serve. */
  readonly unavailableModes?: ReadonlyArray<
    'imported' | 'realtime' | 'live' | 'manual'
  >;
  /** The secrets that these settings call for, and where they go. */
  secretsOf(settings: TSettings): SecretNeeds;
  /** Makes the connection that all of an integration's runs share. */
  connect(options: ConnectOptions<TSettings>): TConnection;
  /** Compiles a request, when its source is saved and before each run. */
  compile(request: TRequest, compiler: Compiler): Reader<TConnection>;
}

/** @public */
export interface SecretNeeds {
  names: string[];
  /** Secrets that may be given, but need not be. */
  optionalNames?: string[];
  /**
   * The URLs that the integration connects to, and so sends its secrets to.
   * When these change, the secrets are dropped.
   */
  destinations: string[];
  /** It acts with the portal's own credentials, which only a definitions file may ask for. */
  usesHostCredentials?: boolean;
}

/** @public */
export interface ConnectOptions<TSettings> {
  /** The integration's. */
  name: string;
  settings: TSettings;
  /** Every secret that `secretsOf` names. */
  secrets: Record<string, string>;
  shared: SharedState;
  /**
   * The integration's OpenAPI spec, after waiting for one that is being read.
   *
   * @throws IncompleteReadError when it has one that could never be read
   */
  findSpec(): Promise<ApiSpec | undefined>;
  /** The portal's configuration. */
  config: RootConfigService;
  /** Every connection must pass this. */
  network: NetworkGuard;
  /** For a system that speaks JSON over HTTP. The connection must close it. */
  createJsonClient(settings: JsonClientSettings): JsonClient;
  /**
   * Takes the secrets out of a text. A reader's records and errors are redacted
   * anyway: use this before cutting a text short, or storing it.
   */
  redact(text: string): string;
  /**
   * Has a value that was made or obtained with the secrets redacted too.
   * `after` is what stands in front of it in a request, such as `Bearer `.
   */
  addSecret(value: string, options?: { after?: string }): void;
  /**
   * Lends `spend` the latest value of a single-use secret, to one replica at a
   * time, and saves the `next` one that it gives.
   */
  rotateSecret<T>(
    name: string,
    spend: (current: string) => Promise<{ result: T; next?: string }>,
  ): Promise<T>;
}

/** @public */
export interface Connection {
  /** How many chained calls one step may have under way. */
  readonly concurrency: number;
  /** Makes one cheap call, to try the address and the credentials. It may throw. */
  test?(context: CallContext): Promise<ConnectionTest>;
  /** The tables, indexes or files that there are now, each with the steps that read it. */
  listEndpoints?(context: CallContext): Promise<Endpoint[]>;
  close(): Promise<void>;
}

/**
 * What an integration's OpenAPI spec says of the operations that read.
 *
 * @public
 */
export interface ApiSpec {
  readonly operations: Array<
    Pick<Endpoint, 'method' | 'path' | 'parameters' | 'pagination' | 'id'>
  >;
  /** The operation that a request belongs to, by its path under the base URL. */
  find(method: string, path: string): ApiSpec['operations'][number] | undefined;
}
