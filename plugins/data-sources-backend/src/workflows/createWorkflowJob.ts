import type { Workflow } from '@tributary/plugin-data-sources-common';
import type { CatalogReader } from '../connectors';
import { type Database, WAITING_FOR_REF } from '../datastore';
import { DefinitionCompiler } from '../expressions';
import { Inputs, type Job } from '../pipeline';
import type { Settings } from '../settings';
import { compileWorkflow, sourceNamesOf } from './compileWorkflow';
import { Owners } from './Owners';
import { type Tracer, WorkflowReading } from './WorkflowReading';

export interface WorkflowServices {
  db: Database;
  settings: Settings;
  catalog: CatalogReader;
}

export async function createWorkflowJob(
  definition: Workflow,
  { db, settings, catalog }: WorkflowServices,
  tracer?: Tracer,
): Promise<Job & { inputsOf(node: number): number[] }> {
  const workflow = definition.metadata.name;
  const inputs = await Inputs.pin(db, sourceNamesOf(definition));
  const compiler = new DefinitionCompiler(['spec']);
  const nodes = compileWorkflow(definition, {
    compiler,
    inputs,
    isTrusted: settings.trustedWorkflows.includes(workflow),
  });

  return {
    stepNames: nodes.map(({ name }) => name),
    inputsOf: node => nodes[node].inputs,
    warnings: () => compiler.warnings(),
    async withReading(context, work) {
      inputs.checkReady();
      const owners = new Owners({ db, catalog, workflow, context });
      return work(
        new WorkflowReading({ nodes, inputs, owners, context, tracer }),
        async () => (owners.hasMetWorkflow ? WAITING_FOR_REF : ''),
      );
    },
  };
}
