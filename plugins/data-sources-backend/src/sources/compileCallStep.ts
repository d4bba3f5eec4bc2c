import type { DataSource, Step } from '@tributary/plugin-data-sources-common';
import type { Connector, Reader } from '@tributary/plugin-data-sources-node';
import type { DefinitionCompiler } from '../expressions';
import { compileReuse, type Reuser } from './compileReuse';
import { integrationOf } from './namesIn';
import { fillName, listedNamesOf } from './parameters';

export interface CallStep {
  type: 'fetch' | 'enrich' | 'flatten';
  /** May hold parameters. */
  integration: string;
  connector: Connector;
  reader: Reader;
  /** For `enrich`. */
  as?: string;
  reuse?: Reuser;
  /** Whether the item that goes in is the object that comes out in the end. */
  keepsItem: boolean;
}

export function compileCallStep(
  step: Step,
  options: {
    type: CallStep['type'];
    source: DataSource;
    later: Step[];
    place: DefinitionCompiler;
    connectorOf(name: string, place: DefinitionCompiler): Connector;
  },
): CallStep {
  const { type, source, place, connectorOf } = options;
  const { integration: _, ...request } = step[type] ?? {};
  if (type === 'enrich') {
    delete request.as;
    delete request.reuse;
  }
  if (type === 'fetch' && 'ignoreStatuses' in request) {
    place
      .at('ignoreStatuses')
      .refuse(
        'is only for chained calls: here it would pass a failure off as an empty list',
      );
  }

  const refuse = (message: string): never =>
    place.at('integration').refuse(message);
  const integration =
    integrationOf(step, source) ?? refuse('is required, here or in spec');
  if (fillName(integration, source.spec.parameters ?? {}).includes('{{')) {
    refuse('can hold only declared parameters, as in k8s-{{ $cluster }}');
  }
  const names = listedNamesOf(integration, source);
  const [connector, ...others] = (
    names.length ? names : [source.spec.integration]
  ).map(name =>
    connectorOf(
      name ??
        refuse(
          'is known only when the source runs. Set spec.integration to one of the same type',
        ),
      place,
    ),
  );
  if (others.some(other => other !== connector)) {
    refuse('names integrations of different types');
  }

  return {
    type,
    integration,
    connector,
    reader: connector.compile(
      place.parse(connector.requestSchema, request),
      place,
    ),
    as: step.enrich?.as,
    reuse:
      step.enrich?.reuse &&
      compileReuse(step.enrich.reuse, { ...request, integration }, place),
    keepsItem: [step, ...options.later].every(
      ({ flatten, map }) => !flatten && !map,
    ),
  };
}
