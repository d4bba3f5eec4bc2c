import { useApi } from '@backstage/core-plugin-api';
import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import { dataSourcesApiRef } from '../../api/dataSourcesApiRef';
import { Loaded } from '../../components/Loaded';
import { EditPage } from '../../drafts/EditPage';
import { newWorkflow } from './starters';
import { WorkflowEditor } from './WorkflowEditor';

export function NewWorkflowPage(): JSX.Element {
  const api = useApi(dataSourcesApiRef);
  const name = useSearchParams()[0].get('source') ?? '';
  const query = useQuery({
    queryKey: ['DataSource', name, 'workflow'],
    queryFn: async () =>
      newWorkflow(
        name,
        name ? (await api.listSourceFields({ name })).items : [],
      ),
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  return (
    <Loaded isPage what={`The fields of ${name}`} query={query}>
      {blank => <WorkflowEditor key={name} blank={blank} />}
    </Loaded>
  );
}

export function EditWorkflowPage(): JSX.Element {
  return (
    <EditPage kind="Workflow">
      {saved => <WorkflowEditor saved={saved} />}
    </EditPage>
  );
}
