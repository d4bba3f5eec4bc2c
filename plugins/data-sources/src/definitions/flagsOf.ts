import type { ListedResource } from './kinds';

interface Flag {
  label: string;
  /** What is the matter, and what to do about it. */
  advice: string;
}

export function missingSecretsOf(resource: ListedResource): string[] {
  return resource.kind === 'Integration'
    ? resource.status.secrets
        .filter(({ isSet }) => !isSet)
        .map(({ name }) => name)
    : [];
}

/** What needs someone's attention in a definition's status. */
export function flagsOf(resource: ListedResource): Flag[] {
  const { origin, fileError, orphaned } = resource.status;
  const flags: Flag[] = [];
  const missing = missingSecretsOf(resource);
  if (missing.length) {
    flags.push({
      label: `Missing secret: ${missing.join(', ')}`,
      advice: `Its runs fail and send nothing until that is ${
        origin
          ? `set under dataSources.secrets.${resource.metadata.name} in the portal's configuration`
          : 'entered under Settings'
      }.`,
    });
  }
  if (fileError) {
    flags.push({
      label: 'File error',
      advice: `This is its last good version. Fix ${origin}, then reload it under Files. ${fileError}`,
    });
  }
  if (orphaned) {
    flags.push({
      label: 'Orphaned',
      advice: `It is gone from ${origin}, so it is paused. Put it back, or delete it here.`,
    });
  }
  const warnings =
    resource.kind === 'DataSource' ? resource.status.endpointWarnings : [];
  for (const { type, message } of warnings ?? []) {
    flags.push({ label: `Endpoint ${type}`, advice: message });
  }
  return flags;
}
