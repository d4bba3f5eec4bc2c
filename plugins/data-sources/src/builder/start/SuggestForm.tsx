import { useApi } from '@backstage/core-plugin-api';
import { Alert, Button, Flex, TextAreaField } from '@backstage/ui';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { dataSourcesApiRef } from '../../api/dataSourcesApiRef';
import styles from '../../drafts/drafts.module.css';
import type { Reading } from '../draft/edits';

export function SuggestForm(props: {
  integration: string;
  onDrafted(reading: Reading): void;
}): JSX.Element {
  const api = useApi(dataSourcesApiRef);
  const [text, setText] = useState('');
  const { mutate, data, isPending } = useMutation({
    mutationFn: () =>
      api.suggest({ body: { integration: props.integration, text } }),
    onSuccess: ({ definition: { metadata, spec } }) =>
      props.onDrafted({ title: metadata.title ?? metadata.name, spec }),
  });
  const isSure = data?.confidence === 'high';
  const others = isSure ? [] : (data?.alternatives ?? []);
  return (
    <Flex direction="column" gap="3">
      <TextAreaField
        label="What do you want to read?"
        description="Say it in words, or paste a URL or a curl command."
        placeholder="All repositories with their languages"
        rows={2}
        value={text}
        onChange={setText}
      />
      <div>
        <Button
          variant="secondary"
          isDisabled={!text.trim()}
          isPending={isPending}
          onPress={() => mutate()}
        >
          Draft the steps
        </Button>
      </div>
      {data && (
        <Alert
          icon
          role="status"
          status={isSure ? 'success' : 'warning'}
          title={isSure ? 'High confidence' : 'Low confidence: check the steps'}
          description={
            <ul className={styles.notes}>
              {[
                ...data.suggestions,
                ...others.map(
                  ({ path, summary }) => `Or: ${summary} (${path})`,
                ),
              ].map(note => (
                <li key={note}>{note}</li>
              ))}
            </ul>
          }
        />
      )}
    </Flex>
  );
}
