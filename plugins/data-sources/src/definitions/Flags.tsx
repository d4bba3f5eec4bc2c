import { Alert, Badge } from '@backstage/ui';
import { RiErrorWarningLine, RiLockLine } from '@remixicon/react';
import { flagsOf } from './flagsOf';
import type { ListedResource, Resource } from './kinds';

export function FlagBadges({
  resource,
}: {
  resource: ListedResource;
}): JSX.Element {
  const { origin } = resource.status;
  return (
    <>
      {origin && (
        <Badge size="small" icon={<RiLockLine />} title={`From ${origin}`}>
          Read only
        </Badge>
      )}
      {flagsOf(resource).map(({ label, advice }, index) => (
        <Badge
          key={index}
          size="small"
          icon={<RiErrorWarningLine color="var(--bui-fg-warning)" />}
          title={advice}
        >
          {label}
        </Badge>
      ))}
    </>
  );
}

export function FlagAlerts({ resource }: { resource: Resource }): JSX.Element {
  return (
    <>
      {flagsOf(resource).map(({ label, advice }, index) => (
        <Alert
          key={index}
          icon
          status="warning"
          title={label}
          description={advice}
        />
      ))}
    </>
  );
}
