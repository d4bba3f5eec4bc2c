import type { Workflow } from '@tributary/plugin-data-sources-common';
import type { Database } from '../datastore';
import { Inputs, type Job } from '../pipeline';
import type { Settings } from '../settings';
import { compileWorkflow, sourceNamesOf } from './compileWorkflow';
import { WorkflowReading } from './WorkflowReading';

export async function createWorkflowJob(
  definition: Workflow,
  options: { db: Database; settings: Settings },
): Promise<Job> {
  const { db, settings } = options;
  const inputs = await Inputs.pin(db, sourceNamesOf(definition));
  const nodes = compileWorkflow(definition, {
    inputs,
    isTrusted: settings.trustedWorkflows.includes(definition.metadata.name),
  });

  return {
    stepNames: definition.spec.nodes.map(node => node.name),
    async withReading(context, work) {
      inputs.checkReady();
      return work(new WorkflowReading(nodes, inputs, context));
    },
  };
}
