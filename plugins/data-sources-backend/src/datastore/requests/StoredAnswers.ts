import type { AnswerCache } from '@tributary/plugin-data-sources-node';
import type { Knex } from 'knex';
import { hash } from 'node:crypto';
import { limits } from '../../limits';
import { chunksOf } from '../../streams';
import type { Database } from '../openDatabase';
import { BATCH_SIZE, pageAfter, scanByKey } from '../rows';
import { type Lease, withLease } from '../runs/leases';
import type { AnswerRow } from '../tables';

const BATCH_ROWS = 200;
const BATCH_BYTES = 2_000_000;

function keyOf(key: string): string {
  return hash('sha256', key, 'base64url').slice(0, 22);
}

/** A source's cached answers, during one of its runs. */
export class StoredAnswers implements AnswerCache {
  /** Loads all tags at once, so that a call costs no query unless it is a hit. */
  static async open(db: Database, lease: Lease): Promise<StoredAnswers> {
    const cache = new StoredAnswers(db, lease);
    const pages = scanByKey(after =>
      cache
        .#rows(db)
        .select('key', 'tag')
        .modify<AnswerRow, AnswerRow[]>(pageAfter(after)),
    );
    for await (const page of pages) {
      for (const { key, tag } of page) {
        cache.#tags.set(key, tag);
        cache.#unused.add(key);
      }
    }
    return cache;
  }

  readonly #tags = new Map<string, string>();
  readonly #unused = new Set<string>();
  readonly #forgotten = new Set<string>();
  readonly #pending = new Map<string, AnswerRow>();
  #pendingBytes = 0;
  #writing: Promise<void> = Promise.resolve();

  private constructor(
    private readonly db: Database,
    private readonly lease: Lease,
  ) {}

  tagOf(name: string): string | undefined {
    const key = keyOf(name);
    this.#unused.delete(key);
    return this.#tags.get(key);
  }

  async read(name: string): Promise<Buffer | undefined> {
    const key = keyOf(name);
    const tag = this.#tags.get(key);
    // The tag must match, since a newer answer may be on its way to the table.
    const row =
      this.#pending.get(key) ??
      (await this.#rows(this.db).where({ key }).first());
    return row?.tag === tag ? row?.value : undefined;
  }

  async write(name: string, tag: string, value: Buffer): Promise<void> {
    if (value.length > limits.cachedAnswerBytes) {
      this.forget(name);
      return;
    }
    const key = keyOf(name);
    this.#forgotten.delete(key);
    this.#tags.set(key, tag);
    this.#pending.set(key, {
      dataset_id: this.lease.datasetId,
      key,
      tag,
      value,
    });
    this.#pendingBytes += value.length;
    if (this.#pending.size >= BATCH_ROWS || this.#pendingBytes >= BATCH_BYTES) {
      await this.#flush();
    }
  }

  forget(name: string): void {
    const key = keyOf(name);
    this.#pending.delete(key);
    if (this.#tags.delete(key)) {
      this.#forgotten.add(key);
    }
  }

  /** After a run that read everything, what it did not ask about goes too. */
  async close(options: { isWhole: boolean }): Promise<void> {
    await this.#flush();
    const stale = [
      ...this.#forgotten,
      ...(options.isWhole ? this.#unused : []),
    ];
    for (const keys of chunksOf(stale, BATCH_SIZE)) {
      await withLease(this.db, this.lease, async tx => {
        await this.#rows(tx).whereIn('key', keys).delete();
      });
    }
  }

  #flush(): Promise<void> {
    const rows = [...this.#pending.values()];
    this.#pending.clear();
    this.#pendingBytes = 0;
    if (rows.length > 0) {
      this.#writing = this.#writing.then(() =>
        withLease(this.db, this.lease, async tx => {
          await tx<AnswerRow>('answers')
            .insert(rows)
            .onConflict(['dataset_id', 'key'])
            .merge();
        }),
      );
    }
    return this.#writing;
  }

  #rows(db: Database): Knex.QueryBuilder<AnswerRow, AnswerRow[]> {
    return db<AnswerRow, AnswerRow[]>('answers').where(
      'dataset_id',
      this.lease.datasetId,
    );
  }
}
