import {
  type Run,
  runReportSchema,
} from '@tributary/plugin-data-sources-common';
import type { Knex } from 'knex';
import type { Database } from '../openDatabase';
import { countRows, toIsoTime } from '../rows';
import type { DatasetRow, RunRow } from '../tables';

type JoinedRow = RunRow &
  Pick<DatasetRow, 'kind' | 'held_run_id'> & { name: string };

function selectRuns(db: Database): Knex.QueryBuilder<JoinedRow, JoinedRow[]> {
  return db<JoinedRow>('runs')
    .join('datasets', 'datasets.id', 'runs.dataset_id')
    .whereNotNull('name')
    .select<JoinedRow[]>('runs.*', 'kind', 'name', 'held_run_id');
}

function fromRow(row: JoinedRow): Run {
  return {
    id: row.id,
    kind: row.kind,
    name: row.name,
    status: row.status,
    trigger: row.trigger,
    startedBy: row.started_by ?? undefined,
    queuedAt: toIsoTime(row.queued_at),
    startedAt: toIsoTime(row.started_at),
    finishedAt: toIsoTime(row.finished_at),
    snapshot: row.snapshot ?? undefined,
    approvable: row.status === 'held' && row.held_run_id === row.id,
    ...runReportSchema.parse(JSON.parse(row.report)),
  };
}

export async function findRuns(db: Database, ids: string[]): Promise<Run[]> {
  return (await selectRuns(db).whereIn('runs.id', ids)).map(fromRow);
}

/** A page of a dataset's history, newest first. */
export async function listRuns(
  db: Database,
  options: { datasetId: number; before?: number; limit: number },
): Promise<{ runs: Run[]; total: number; nextBefore?: number }> {
  const { datasetId, before = 2 ** 31 - 1, limit } = options;
  const rows = await selectRuns(db)
    .where('dataset_id', datasetId)
    .where('sequence', '<', before)
    .orderBy('sequence', 'desc')
    .limit(limit + 1);
  return {
    runs: rows.slice(0, limit).map(fromRow),
    total: await countRows(db('runs').where('dataset_id', datasetId)),
    nextBefore: rows.length > limit ? rows[limit - 1].sequence : undefined,
  };
}
