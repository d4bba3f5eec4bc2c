import { Grid, Text } from '@backstage/ui';
import type { Scope } from '../../editors/completeFields';
import { ChoiceAt, ExpressionAt, TextAt, YamlAt } from '../../drafts/controls';
import { useDraft } from '../../drafts/DraftContext';
import { objectAt, type Path, textAt } from '../../drafts/paths';
import { useEndpoints } from '../queries';
import { Folded } from '../../drafts/Section';
import { findEndpoint } from './endpointPaths';
import { ParameterForm } from './ParameterForm';

const METHODS = ['GET', 'POST'].map(id => ({ id, label: id }));

export function HttpRequestForm(props: {
  integration: string;
  path: Path;
  scope: Scope;
  isChained: boolean;
}): JSX.Element {
  const { integration, path, scope } = props;
  const request = objectAt(useDraft().draft, path);
  const at = (key: string): Path => [...path, key];
  const target = textAt(request, ['path']);
  const method = textAt(request, ['method']) || 'GET';

  const listed = useEndpoints(integration, '', 1000).data;
  // In a spec too large to list, the last fixed word of the path narrows it.
  const searched = useEndpoints(
    listed?.nextCursor ? integration : '',
    target.match(/\/[\w.-]+(?=\/|$)/g)?.at(-1) ?? '',
    1000,
  ).data;
  const endpoint = findEndpoint(
    [...(listed?.items ?? []), ...(searched?.items ?? [])],
    target,
    method,
  );

  const paging =
    textAt(request, ['pagination', 'type']) || textAt(request, ['pagination']);
  const notes = [
    endpoint?.summary,
    paging && `Paging: ${paging}`,
    request.records && `Records: ${textAt(request, ['records'])}`,
  ].filter(Boolean);

  return (
    <>
      <ExpressionAt
        isTemplate
        path={at('path')}
        label="Path"
        placeholder={props.isChained ? '/items/{{ id }}/details' : '/items'}
        scope={scope}
      />
      {notes.length > 0 && (
        <Text variant="body-small" color="secondary">
          {notes.join(' · ')}
        </Text>
      )}
      {endpoint && (
        <ParameterForm endpoint={endpoint} path={path} scope={scope} />
      )}
      <Folded title="Advanced request options">
        <Grid.Root columns="2">
          <ChoiceAt
            path={at('method')}
            label="Method"
            options={METHODS}
            defaultId="GET"
          />
          <TextAt path={at('integration')} label="Another integration" />
          <YamlAt path={at('query')} label="Query" placeholder="state: open" />
          <YamlAt
            path={at('headers')}
            label="Headers"
            placeholder="Accept: application/json"
          />
          <TextAt
            path={at('records')}
            label="Records"
            placeholder="Detected, as in data.items"
          />
          <TextAt
            path={at('error')}
            label="Error in a 200 answer"
            placeholder="error.message"
          />
        </Grid.Root>
        <YamlAt
          path={at('pagination')}
          label="Paging"
          description="Detected if left empty. The types are none, link, nextUrl, cursor, page and offset."
          placeholder="{ type: cursor, param: after, next: meta.next }"
        />
        {(method === 'POST' || request.body !== undefined) && (
          <YamlAt path={at('body')} label="Body" description="JSON or YAML" />
        )}
        {props.isChained && (
          <YamlAt
            path={at('ignoreStatuses')}
            label="Statuses that mean no answer"
            placeholder="[404]"
          />
        )}
      </Folded>
    </>
  );
}
