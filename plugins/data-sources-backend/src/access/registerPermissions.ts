import type { PermissionsRegistryService } from '@backstage/backend-plugin-api';
import { isResourcePermission } from '@backstage/plugin-permission-common';
import { dataSourcesPermissions } from '@tributary/plugin-data-sources-common';
import { type Database, findDefinition } from '../datastore';
import { sourceResourceRef, sourceRules } from './sourceRules';

export function registerPermissions(
  registry: PermissionsRegistryService,
  db: Database,
): void {
  const all = Object.values(dataSourcesPermissions);
  registry.addPermissions(all.filter(one => !isResourcePermission(one)));
  registry.addResourceType({
    resourceRef: sourceResourceRef,
    permissions: all.filter(one => isResourcePermission(one)),
    rules: Object.values(sourceRules),
    getResources: names =>
      Promise.all(
        names.map(async name => {
          const stored = await findDefinition(db, { kind: 'DataSource', name });
          return stored?.definition.kind === 'DataSource'
            ? stored.definition
            : undefined;
        }),
      ),
  });
}
