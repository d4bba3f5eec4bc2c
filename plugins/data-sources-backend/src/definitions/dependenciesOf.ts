import type {
  Definition,
  DefinitionRef,
} from '@tributary/plugin-data-sources-common';
import { integrationNamesOf } from '../sources';
import { sourceNamesOf } from '../workflows';

/** The definitions that this one names. */
export function dependenciesOf(definition: Definition): DefinitionRef[] {
  switch (definition.kind) {
    case 'DataSource':
      return integrationNamesOf(definition).map(name => ({
        kind: 'Integration',
        name,
      }));
    case 'Workflow':
      return sourceNamesOf(definition).map(name => ({
        kind: 'DataSource',
        name,
      }));
    default:
      return [];
  }
}
