import { Alert, Button, Flex } from '@backstage/ui';
import type {
  IntegrationResource,
  SpecStatus,
} from '@tributary/plugin-data-sources-common';
import { useCan } from '../access/useCan';
import { useAction } from '../api/useAction';
import { FileButton } from '../components/FileButton';
import { formatCount, formatTime } from '../components/format';

const LOOKS = { reading: 'info', ready: 'success', failed: 'danger' } as const;
const SOURCES = { url: 'its URL', catalog: 'the catalog', upload: 'an upload' };

function describe(spec?: SpecStatus): { title: string; description?: string } {
  if (!spec) {
    return {
      title: 'No OpenAPI spec',
      description:
        'Name one in the settings or upload one, to pick endpoints from a list. A source can also be given a path by hand.',
    };
  }
  if (spec.state === 'reading') {
    return { title: 'Reading the spec' };
  }
  if (spec.state === 'failed') {
    return { title: 'The spec could not be read', description: spec.error };
  }
  const skipped = spec.skipped
    .slice(0, 3)
    .map(({ operation, message }) => `${operation}: ${message}`);
  return {
    title: `The spec has ${formatCount(spec.endpointCount)} endpoints that read`,
    description: [
      spec.readAt &&
        `Read from ${SOURCES[spec.source]} on ${formatTime(spec.readAt)}.`,
      spec.skippedCount &&
        `Skipped as broken: ${formatCount(spec.skippedCount)}. ${skipped.join('; ')}`,
    ]
      .filter(Boolean)
      .join(' '),
  };
}

export function SpecPanel({
  integration,
}: {
  integration: IntegrationResource;
}): JSX.Element {
  const {
    metadata: { name },
    status: { spec },
  } = integration;
  const canUpload = useCan()('manageIntegrations');
  const refresh = useAction(api => api.refreshSpec({ name }));
  const remove = useAction(api => api.deleteSpec({ name }));
  const upload = useAction(async (api, file: File) =>
    api.uploadSpec({ name, body: await file.text() }),
  );
  const isUploaded = spec?.source === 'upload';
  return (
    <Alert
      icon
      status={spec ? LOOKS[spec.state] : 'info'}
      isPending={spec?.state === 'reading'}
      {...describe(spec)}
      customActions={
        <Flex gap="2">
          {spec && !isUploaded && (
            <Button
              variant="secondary"
              isPending={refresh.isPending}
              onPress={() => refresh.mutate()}
            >
              Refresh
            </Button>
          )}
          {canUpload && isUploaded && (
            <Button
              variant="secondary"
              isPending={remove.isPending}
              onPress={() => remove.mutate()}
            >
              Remove upload
            </Button>
          )}
          {canUpload && (
            <FileButton
              label="Upload spec"
              accept=".json,.yaml,.yml"
              isPending={upload.isPending}
              onPick={upload.mutate}
            />
          )}
        </Flex>
      }
    />
  );
}
