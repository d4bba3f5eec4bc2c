import type { z } from 'zod';
import type { Compiler } from './expressions';
import type { Reader } from './Reader';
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
  /** The keys of an integration's `spec`, beside `type`. */
  readonly settingsSchema: z.ZodType<TSettings>;
  /** The keys of a `fetch`, `enrich` or `flatten` step. */
  readonly requestSchema: z.ZodType<TRequest>;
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
  /** The URLs that they are sent to. When these change, they are dropped. */
  destinations: string[];
}

/** @public */
export interface ConnectOptions<TSettings> {
  settings: TSettings;
  /** Every secret that `secretsOf` names. */
  secrets: Record<string, string>;
  shared: SharedState;
}

/** @public */
export interface Connection {
  /** How many chained calls one step may have under way. */
  readonly concurrency: number;
  close(): Promise<void>;
}
