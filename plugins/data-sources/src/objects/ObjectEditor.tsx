import type { JsonValue } from '@backstage/types';
import { Button, Text, TextField } from '@backstage/ui';
import {
  type DataObject,
  objectDataSchema,
} from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import type { DataSourcesApi } from '../api/dataSourcesApiRef';
import { ConfirmDialog } from '../components/ConfirmDialog';
import { objectOf } from '../forms/FormSchema';
import { RecordField } from '../forms/RecordField';

const SCHEMA = {
  description: 'Numbers, true, false and JSON keep their type',
  additionalProperties: {
    type: ['string', 'number', 'boolean', 'object', 'array'],
  },
};

/** Adds, changes or deletes a row of a manual source. */
export function ObjectEditor(props: {
  name: string;
  object?: DataObject;
  /** Their fields are offered, empty. */
  neighbours: DataObject[];
  onClose(): void;
}): JSX.Element {
  const { name, object, neighbours, onClose } = props;
  const stored = objectOf(object?.data);
  const [id, setId] = useState(object?.id ?? '');
  const [isDeleting, setDeleting] = useState(false);
  const [fields, setFields] = useState<JsonValue | undefined>(() => ({
    ...Object.fromEntries(
      neighbours
        .flatMap(({ data }) => Object.keys(objectOf(data)))
        .map(key => [key, '']),
    ),
    ...stored,
  }));

  async function save(api: DataSourcesApi): Promise<void> {
    if (
      !object &&
      (await api.getSourceObject({ name, id }).catch(() => false))
    ) {
      throw new Error(
        `There is already an object '${id}'. Choose another id, or open that one.`,
      );
    }
    const filled = Object.entries(objectOf(fields)).filter(
      ([key, value]) => value !== '' || stored[key] === '',
    );
    await api.putSourceObject({
      name,
      id,
      body: objectDataSchema.parse(Object.fromEntries(filled)),
    });
  }

  if (isDeleting) {
    return (
      <ConfirmDialog
        key="delete"
        title={`Delete ${id}?`}
        confirm="Delete"
        destructive
        act={api => api.deleteSourceObject({ name, id })}
        onClose={onClose}
      >
        <Text>Closed snapshots keep their copy of it.</Text>
      </ConfirmDialog>
    );
  }
  return (
    <ConfirmDialog
      title={object ? `Edit ${id}` : 'Add object'}
      width={720}
      confirm="Save"
      isDisabled={!id}
      act={save}
      onClose={onClose}
    >
      {!object && (
        <TextField label="Id" isRequired value={id} onChange={setId} />
      )}
      <RecordField
        label="Fields"
        schema={SCHEMA}
        value={fields}
        onChange={setFields}
      />
      {object && (
        <div>
          <Button
            variant="secondary"
            destructive
            onPress={() => setDeleting(true)}
          >
            Delete object
          </Button>
        </div>
      )}
    </ConfirmDialog>
  );
}
