import {
  type DataSource,
  type Step,
  STEP_TYPES,
} from '@tributary/plugin-data-sources-common';
import type {
  Connector,
  Expression,
  Reader,
} from '@tributary/plugin-data-sources-node';
import type { ConnectorRegistry } from '../connectors';
import type { StoredIntegration } from '../datastore';
import { DefinitionCompiler } from '../expressions';
import { compileTransform, hashOf, type Transform } from '../pipeline';
import { compileReuse, type Reuser } from './compileReuse';

export interface CallStep {
  type: 'fetch' | 'enrich' | 'flatten';
  integration: string;
  reader: Reader;
  /** For `enrich`. */
  as?: string;
  reuse?: Reuser;
  /** Whether the item that goes in is the object that comes out in the end. */
  keepsItem: boolean;
}

export type CompiledStep = CallStep | { type: 'transform'; apply: Transform };

export interface CompiledSource {
  steps: CompiledStep[];
  stepNames: string[];
  id: Expression;
  /** Changes when origins from earlier runs can no longer be compared. */
  rootOrigin: string;
}

function typeOf(step: Step): (typeof STEP_TYPES)[number] {
  return STEP_TYPES.find(type => step[type] !== undefined) ?? 'map';
}

export function integrationNamesOf({ spec }: DataSource): string[] {
  const named = spec.steps.flatMap(
    step => (step.fetch ?? step.enrich ?? step.flatten)?.integration ?? [],
  );
  return [...new Set([spec.integration, ...named])];
}

/** Compiles a source, or refuses it with the place named. */
export function compileSource(
  { spec }: DataSource,
  options: { integrations: StoredIntegration[]; connectors: ConnectorRegistry },
): CompiledSource {
  const root = new DefinitionCompiler(['spec']);

  function connectorOf(name: string, place: DefinitionCompiler): Connector {
    const { definition } =
      options.integrations.find(i => i.definition.metadata.name === name) ??
      place.at('integration').refuse(`there is no integration '${name}'`);
    return options.connectors.resolve(definition).connector;
  }

  /** The compiler for what comes after the first `count` steps. */
  function after(count: number): DefinitionCompiler {
    return spec.steps.slice(0, count).some(step => step.flatten)
      ? root.withVariables('parent')
      : root;
  }

  function compileStep(step: Step, index: number): CompiledStep {
    const compiler = after(index).at('steps', index);
    const type = typeOf(step);
    if ((type === 'fetch') !== (index === 0)) {
      compiler.refuse(
        index === 0
          ? 'the first step must be a fetch'
          : 'only the first step can be a fetch. Use enrich or flatten',
      );
    }
    if (type === 'filter' || type === 'map') {
      return { type: 'transform', apply: compileTransform(step, compiler) };
    }

    const { integration = spec.integration, ...request } = step[type] ?? {};
    if (type === 'enrich') {
      delete request.as;
      delete request.reuse;
    }
    const place = compiler.at(type);
    if (type === 'fetch' && 'ignoreStatuses' in request) {
      place
        .at('ignoreStatuses')
        .refuse(
          'is only for chained calls: here it would pass a failure off as an empty list',
        );
    }
    const connector = connectorOf(integration, place);
    return {
      type,
      integration,
      reader: connector.compile(
        place.parse(connector.requestSchema, request),
        place,
      ),
      as: step.enrich?.as,
      reuse:
        step.enrich?.reuse && compileReuse(step.enrich.reuse, request, place),
      keepsItem: spec.steps.slice(index).every(s => !s.flatten && !s.map),
    };
  }

  connectorOf(spec.integration, root);
  const lastCall = spec.steps.findLastIndex(
    step => step.enrich ?? step.flatten,
  );
  const shape = spec.steps
    .slice(1, lastCall + 1)
    .flatMap(step => (step.filter ? [] : [step.map ?? typeOf(step)]));
  return {
    steps: spec.steps.map(compileStep),
    stepNames: spec.steps.map(
      (step, index) => `Step ${index + 1} (${typeOf(step)})`,
    ),
    id: after(spec.steps.length)
      .at('id')
      .expression(spec.id ?? 'id'),
    rootOrigin:
      lastCall < 0 ? '' : hashOf([shape, spec.id ?? 'id']).slice(0, 8),
  };
}
