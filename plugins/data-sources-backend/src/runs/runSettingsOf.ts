import type {
  DatasetDefinition,
  Workflow,
} from '@tributary/plugin-data-sources-common';

/** How a dataset runs. A relation always follows its sources, and has no history to keep. */
export function runSettingsOf(
  definition: DatasetDefinition,
): Omit<Workflow['spec'], 'nodes'> {
  return definition.kind === 'Relation'
    ? { active: true, keepSnapshots: 2 }
    : definition.spec;
}
