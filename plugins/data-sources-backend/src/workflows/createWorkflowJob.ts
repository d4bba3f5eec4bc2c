import { ConflictError } from '@backstage/errors';
import type { Workflow } from '@tributary/plugin-data-sources-common';
import {
  type Database,
  findCurrentSnapshot,
  type SnapshotRef,
} from '../datastore';
import type { Job } from '../pipeline';
import type { Settings } from '../settings';
import { compileWorkflow, sourceNamesOf } from './compileWorkflow';
import { WorkflowReading } from './WorkflowReading';

export async function createWorkflowJob(
  definition: Workflow,
  options: { db: Database; settings: Settings },
): Promise<Job> {
  const { db, settings } = options;
  const snapshots = new Map<string, SnapshotRef | undefined>();
  for (const name of sourceNamesOf(definition)) {
    snapshots.set(
      name,
      await findCurrentSnapshot(db, { kind: 'DataSource', name }),
    );
  }
  const nodes = compileWorkflow(definition, {
    snapshots,
    isTrusted: settings.trustedWorkflows.includes(definition.metadata.name),
  });

  return {
    stepNames: definition.spec.nodes.map(node => node.name),
    async withReading(context, work) {
      for (const [name, pinned] of snapshots) {
        if (!pinned?.snapshot) {
          throw new ConflictError(
            `The source '${name}' has not finished a run yet. Run it first`,
          );
        }
      }
      return work(new WorkflowReading(nodes, db, context));
    },
  };
}
