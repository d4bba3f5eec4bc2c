import { useSearchParams } from 'react-router-dom';
import { EditPage } from '../drafts/EditPage';
import { Builder } from './Builder';

export function NewSourcePage(): JSX.Element {
  const [query] = useSearchParams();
  return <Builder integration={query.get('integration') ?? undefined} />;
}

export function EditSourcePage(): JSX.Element {
  return (
    <EditPage kind="DataSource">
      {saved => saved.kind === 'DataSource' && <Builder saved={saved} />}
    </EditPage>
  );
}
