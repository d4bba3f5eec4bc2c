import type { SpecStatus } from '@tributary/plugin-data-sources-common';
import type { StoredIntegration, StoredSpec } from '../datastore';
import { reportSchema } from './changesAfterRead';
import { isEntityRef, specLocationOf } from './SpecReader';

const NO_REPORT = { endpointCount: 0, skippedCount: 0, skipped: [] };

export function hasSpec(
  integration: StoredIntegration,
  spec?: StoredSpec,
): boolean {
  return (
    integration.definition.spec.type === 'http' &&
    Boolean(spec?.upload_id ?? specLocationOf(integration))
  );
}

/** Whether the integration has been saved since its spec was last tried. */
export function isOutdated(
  { status }: StoredIntegration,
  spec?: StoredSpec,
): boolean {
  return (spec?.revision ?? 0) < status.revision;
}

export function specStatusOf(
  integration: StoredIntegration,
  spec?: StoredSpec,
): SpecStatus | undefined {
  if (!hasSpec(integration, spec)) {
    return undefined;
  }
  const named = isEntityRef(specLocationOf(integration) ?? '')
    ? 'catalog'
    : 'url';
  const outcome = spec?.error ? 'failed' : 'ready';
  const isReading = isOutdated(integration, spec);
  return {
    state: isReading ? 'reading' : outcome,
    source: spec?.upload_id ? 'upload' : named,
    readAt: spec?.read_at ? new Date(spec.read_at).toISOString() : undefined,
    ...(spec?.report ? reportSchema.parse(JSON.parse(spec.report)) : NO_REPORT),
    error: (!isReading && spec?.error) || undefined,
  };
}
