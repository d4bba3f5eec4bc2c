import { Grid } from '@backstage/ui';
import type {
  Endpoint,
  EndpointParameter,
} from '@tributary/plugin-data-sources-common';
import type { Scope } from '../../editors/completeFields';
import { ExpressionField } from '../../editors/ExpressionField';
import { ChoiceAt, ExpressionAt, YamlAt } from '../../drafts/controls';
import { useDraft } from '../../drafts/DraftContext';
import { type Path, textAt, valueAt } from '../../drafts/paths';
import { Folded } from '../../drafts/Section';
import { segmentsOf } from './endpointPaths';

interface Props {
  endpoint: Endpoint;
  /** Of the request, in the draft. */
  path: Path;
  scope: Scope;
}

const UNSET = '(not set)';

function Parameter(
  props: Props & { parameter: EndpointParameter },
): JSX.Element | null {
  const { endpoint, parameter, scope } = props;
  const { draft, set, isReadOnly } = useDraft();
  const field = {
    label: parameter.name,
    description: parameter.description?.split(/(?<=\.)\s/)[0],
  };

  if (parameter.in === 'path') {
    const path = [...props.path, 'path'];
    const segments = segmentsOf(textAt(draft, path));
    const index = segmentsOf(endpoint.path).indexOf(`{${parameter.name}}`);
    return index < 0 ? null : (
      <ExpressionField
        {...field}
        isTemplate
        scope={scope}
        isReadOnly={isReadOnly}
        value={segments[index]}
        onChange={text => {
          segments[index] = text;
          set(path, segments.join('/'));
        }}
      />
    );
  }

  const path = [
    ...props.path,
    parameter.in === 'query' ? 'query' : 'headers',
    parameter.name,
  ];
  if (Array.isArray(valueAt(draft, path))) {
    return <YamlAt {...field} path={path} />;
  }
  const choices = parameter.type === 'boolean' ? [true, false] : parameter.enum;
  return choices ? (
    <ChoiceAt
      {...field}
      path={path}
      defaultId={UNSET}
      options={[UNSET, ...choices.map(String)].map(id => ({ id, label: id }))}
    />
  ) : (
    <ExpressionAt
      {...field}
      isTemplate
      path={path}
      scope={scope}
      placeholder={textAt(parameter.default, [])}
    />
  );
}

/** The parameters that the spec gives an endpoint. */
export function ParameterForm(props: Props): JSX.Element {
  const { parameters } = props.endpoint;
  const [required, optional] = [true, false].map(isRequired =>
    parameters
      .filter(parameter => parameter.required === isRequired)
      .map(parameter => (
        <Parameter
          key={`${parameter.in} ${parameter.name}`}
          {...props}
          parameter={parameter}
        />
      )),
  );
  return (
    <>
      {required.length > 0 && <Grid.Root columns="2">{required}</Grid.Root>}
      {optional.length > 0 && (
        <Folded title={`Optional parameters (${optional.length})`}>
          <Grid.Root columns="2">{optional}</Grid.Root>
        </Folded>
      )}
    </>
  );
}
