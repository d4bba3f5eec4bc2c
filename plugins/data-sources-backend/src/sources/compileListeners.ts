import {
  type DataSource,
  jsonValue,
} from '@tributary/plugin-data-sources-common';
import type {
  Connector,
  Expression,
  JsonTemplate,
} from '@tributary/plugin-data-sources-node';
import type { DefinitionCompiler } from '../expressions';
import { type CallStep, compileCallStep } from './compileCallStep';

/** One of a source's `events`. */
export interface Listener {
  topic: string;
  filter?: Expression;
  fetch?: CallStep;
  /** Renders to the same value for events that would fetch the same. */
  request?: JsonTemplate;
}

export function compileListeners(
  source: DataSource,
  root: DefinitionCompiler,
  connectorOf: (name: string, place: DefinitionCompiler) => Connector,
): Listener[] {
  return (source.spec.events ?? []).map(({ topic, filter, fetch }, index) => {
    const compiler = root.at('events', index).withVariables('event');
    const place = compiler.at('fetch');
    return {
      topic,
      filter:
        filter === undefined
          ? undefined
          : compiler.at('filter').expression(filter),
      // As for `enrich`, an answer that is one object is taken as it is.
      fetch:
        fetch &&
        compileCallStep(
          { enrich: { ...fetch, as: 'record' } },
          { type: 'enrich', source, later: [], place, connectorOf },
        ),
      request: fetch && place.jsonTemplate(jsonValue.parse(fetch)),
    };
  });
}
