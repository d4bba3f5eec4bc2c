import { Container, Skeleton } from '@backstage/ui';
import { useParams, useSearchParams } from 'react-router-dom';
import { ErrorAlert } from '../components/ErrorAlert';
import { useDataset } from '../datasets/queries';
import { Builder } from './Builder';

export function NewSourcePage(): JSX.Element {
  const [query] = useSearchParams();
  return <Builder integration={query.get('integration') ?? undefined} />;
}

export function EditSourcePage(): JSX.Element {
  const { name = '' } = useParams();
  const { data, error, isFetchedAfterMount } = useDataset({
    kind: 'DataSource',
    name,
  });
  // Edits that began from a cached version would end in a needless conflict.
  if (data?.kind === 'DataSource' && isFetchedAfterMount) {
    return <Builder key={name} saved={data} />;
  }
  return (
    <Container>
      {error ? (
        <ErrorAlert title={`${name} could not be loaded`} error={error} />
      ) : (
        <Skeleton height={320} />
      )}
    </Container>
  );
}
