import { stringifyEntityRef } from '@backstage/catalog-model';
import type {
  DataObject,
  EntityTemplate,
} from '@tributary/plugin-data-sources-common';
import type { Compiler } from '@tributary/plugin-data-sources-node';
import { type Item, scopeOf } from '../../pipeline';
import { checkEntity } from './checkEntity';
import { fitEntity } from './fitEntity';
import { needsTrust } from './kinds';

/** Makes an item's entity, whose id is its lower-case ref. */
export type EntityMaker = (item: Item) => Promise<DataObject>;

const ROOT_KEYS = ['apiVersion', 'kind', 'metadata', 'spec'];

export function compileEntities(
  template: EntityTemplate,
  compiler: Compiler,
  options: { isTrusted: boolean },
): EntityMaker {
  if (needsTrust(template.kind) && !options.isTrusted) {
    compiler
      .at('kind')
      .refuse(
        `only a workflow named in dataSources.trustedWorkflows may make a ${template.kind}`,
      );
  }
  const foreign = Object.keys(template).find(key => !ROOT_KEYS.includes(key));
  if (foreign) {
    compiler.at(foreign).refuse(`an entity has only ${ROOT_KEYS.join(', ')}`);
  }

  const compiled = compiler.jsonTemplate(template);
  return async item => {
    const rendered = await compiled.render(scopeOf(item));
    const data = fitEntity(rendered, template.kind) ?? null;
    return { id: stringifyEntityRef(await checkEntity(data, template)), data };
  };
}
