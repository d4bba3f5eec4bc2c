import type { JsonObject, JsonPrimitive } from '@backstage/types';
import type { ConnectOptions } from '@tributary/plugin-data-sources-node';
import type { SqlSettings } from '../sqlSettings';

export interface Parameter {
  value: JsonPrimitive;
  /** It is `$since`, `$start` or `$end`: a time or a version, never plain text. */
  isRangeEnd: boolean;
}

export interface Statement {
  text: string;
  parameters: Parameter[];
}

export type SessionOptions = Pick<
  ConnectOptions<SqlSettings>,
  'settings' | 'secrets' | 'network'
>;

/** One connection to a server, which serves one read at a time. */
export interface Session {
  /** Reads in a transaction that keeps nothing. Gives at least one batch. */
  read(statement: Statement): AsyncGenerator<JsonObject[], void>;
  /** Has the server stop the read under way. */
  cancel(): Promise<void>;
  isOpen(): boolean;
  close(): void;
}

export interface Dialect {
  quote(identifier: string): string;
  /** Counted from 1. */
  placeholder(position: number): string;
  /** Gives one row, with `version`. */
  versionQuery: string;
  /** Gives a row for each column that the login can see, for `toEndpoints`. */
  columnsQuery: string;
  open(options: SessionOptions): Promise<Session>;
}
