import type { JsonObject, JsonValue } from '@backstage/types';
import type { z } from 'zod';
import type { Compiler, Scope } from './expressions';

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
}

/** @public */
export interface Connection {
  /** How many chained calls one step may have under way. */
  readonly concurrency: number;
  close(): Promise<void>;
}

/** @public */
export interface Reader<TConnection extends Connection = Connection> {
  /**
   * Reads one list to its end. Ending without an error is the proof that
   * nothing is missing, so a reader in doubt throws `IncompleteReadError`.
   * Giving no page at all means "no answer".
   */
  read(connection: TConnection, context: ReadContext): AsyncIterable<Page>;
}

/** @public */
export interface ReadContext {
  step: 'fetch' | 'enrich' | 'flatten';
  scope: Scope;
  signal: AbortSignal;
  observer: ReadObserver;
}

/**
 * Hears what a reader does, for the record of the run.
 *
 * @public
 */
export interface ReadObserver {
  onRequest(): void;
  /** The system has asked for a pause. */
  onWait(until: Date): void;
  /** Keys of the request that the reader worked out by itself. */
  onDetected(keys: JsonObject): void;
}

/** @public */
export interface Page {
  records: JsonValue[];
  /**
   * Set on a later page that was asked for by its position, where a deletion
   * upstream lets a record slip past. Such a list is read again before
   * anything is removed.
   */
  positional?: boolean;
  /**
   * On the first page: makes what `enrich` adds from the records of all pages.
   * Without it, that is the list of records.
   */
  toAnswer?(records: JsonValue[]): JsonValue;
}
