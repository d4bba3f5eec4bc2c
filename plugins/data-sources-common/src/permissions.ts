import { createPermission } from '@backstage/plugin-permission-common';

/**
 * The resource type of a data source, whose ref is its name.
 *
 * @public
 */
export const RESOURCE_TYPE_DATA_SOURCE = 'data-source';

/**
 * Tributary's permissions, by the action that each allows. A conditional
 * decision covers the sources that match it, and no workflow.
 *
 * @public
 */
export const dataSourcesPermissions = {
  /** List a source and read its objects. */
  read: createPermission({
    name: 'data-sources.source.read',
    attributes: { action: 'read' },
    resourceType: RESOURCE_TYPE_DATA_SOURCE,
  }),
  /** Read and export every definition, its versions and its runs in full. */
  inspect: createPermission({
    name: 'data-sources.definition.read',
    attributes: { action: 'read' },
  }),
  /** Save and delete every kind of definition but integrations. */
  manage: createPermission({
    name: 'data-sources.definition.manage',
    attributes: { action: 'update' },
  }),
  /** Save and delete integrations, and enter their secrets. */
  manageIntegrations: createPermission({
    name: 'data-sources.integration.manage',
    attributes: { action: 'update' },
  }),
  /** Start and cancel runs. */
  run: createPermission({
    name: 'data-sources.run.execute',
    attributes: { action: 'create' },
    resourceType: RESOURCE_TYPE_DATA_SOURCE,
  }),
  /** Carry out the removals of a held run. */
  approve: createPermission({
    name: 'data-sources.run.approve',
    attributes: { action: 'delete' },
    resourceType: RESOURCE_TYPE_DATA_SOURCE,
  }),
  /** Take entities for the catalog. No user ever may. */
  publish: createPermission({
    name: 'data-sources.publication.claim',
    attributes: { action: 'update' },
  }),
};

/** @public */
export type Action = keyof typeof dataSourcesPermissions;
