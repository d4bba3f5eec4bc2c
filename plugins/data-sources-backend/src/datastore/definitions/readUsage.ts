import type {
  DefinitionKind,
  Usage,
} from '@tributary/plugin-data-sources-common';
import type { Database } from '../openDatabase';
import type { DatasetRow, DependencyRow } from '../tables';

/** What uses each of these definitions, in one query. */
export async function readUsage(
  db: Database,
  targets: { kind: DefinitionKind; names: string[] },
): Promise<Map<string, Usage[]>> {
  const rows = await db('dependencies')
    .leftJoin('datasets', {
      'datasets.kind': 'dependencies.kind',
      'datasets.name': 'dependencies.name',
    })
    .where('target_kind', targets.kind)
    .whereIn('target_name', targets.names)
    .orderBy(['dependencies.kind', 'dependencies.name'])
    .select<Array<DependencyRow & Pick<DatasetRow, 'schedule'>>>(
      'dependencies.*',
      'schedule',
    );
  const usage = new Map<string, Usage[]>(targets.names.map(name => [name, []]));
  for (const { target_name, kind, name, schedule } of rows) {
    usage.get(target_name)?.push({ kind, name, scheduled: schedule !== null });
  }
  return usage;
}
