import { useApi } from '@backstage/core-plugin-api';
import { Text } from '@backstage/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { dataSourcesApiRef } from '../api/dataSourcesApiRef';
import { messageOf } from '../api/messageOf';
import { preview, type Scope } from './completeFields';
import styles from './editors.module.css';
import { useSettled } from '../components/useSettled';

/**
 * The value of an expression for the first example, or its error. The backend
 * works it out, so it is what a run would get, and a runaway cannot freeze the
 * tab.
 */
export function ExpressionResult(props: {
  text: string;
  scope: Scope;
  isTemplate?: boolean;
}): JSX.Element | null {
  const api = useApi(dataSourcesApiRef);
  const text = useSettled(props.text);
  const { items, variables } = props.scope;
  const lacksValue = text
    .match(/\$\w+/g)
    ?.map(name => name.slice(1))
    .some(name => name in variables && variables[name] === undefined);
  const body = {
    text,
    isTemplate: props.isTemplate,
    item: lacksValue ? undefined : items[0],
    variables: Object.fromEntries(
      Object.entries(variables).map(([name, value]) => [name, value ?? null]),
    ),
  };
  const { data, error } = useQuery({
    queryKey: ['evaluation', body],
    queryFn: () => api.evaluate({ body }),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });

  const problem = error ? messageOf(error) : data?.error;
  if (problem) {
    return (
      <Text variant="body-small" color="danger">
        {problem}
      </Text>
    );
  }
  if (!data) {
    return null;
  }
  return body.item === undefined ? (
    <Text variant="body-small" color="secondary">
      {lacksValue
        ? 'Its variables get their values in a run.'
        : 'A dry run shows what this gives.'}
    </Text>
  ) : (
    <Text variant="body-small" color="secondary">
      {JSON.stringify(body.item) === '{}' ? 'Gives ' : 'For the first item: '}
      <span className={styles.result}>
        {preview(data.value, 300) || 'no value'}
      </span>
    </Text>
  );
}
