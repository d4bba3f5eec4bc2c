import { Checkbox, Select, Text, TextField } from '@backstage/ui';
import { fieldTypeSchema } from '@tributary/plugin-data-sources-common';
import type { FieldRow, FieldsDraft } from './useFieldsDraft';

const AS_FOUND = 'found';

function describe({ found, setting }: FieldRow): string {
  if (!found) {
    return setting?.hidden ? 'Not stored' : 'Not found';
  }
  const filled = `${Math.floor(found.filled * 100)}% filled`;
  return found.vanished
    ? 'Vanished'
    : `${filled}${found.isUnique ? ', unique' : ''}`;
}

export function FieldLine(props: {
  row: FieldRow;
  draft: FieldsDraft;
  isDisabled: boolean;
}): JSX.Element {
  const { row, draft, isDisabled } = props;
  const { path, found, setting } = row;
  const control = (
    label: string,
  ): { 'aria-label': string; isDisabled: boolean } => ({
    'aria-label': `${label}: ${path}`,
    isDisabled,
  });
  return (
    <tr>
      <th scope="row">
        <Text as="div">{path}</Text>
        <Text as="div" variant="body-small" color="secondary">
          {describe(row)}
        </Text>
      </th>
      <td>
        <TextField
          {...control('Store as')}
          value={setting?.name ?? ''}
          onChange={name => draft.set({ path, name: name || undefined })}
        />
      </td>
      <td>
        <TextField
          {...control('Title')}
          value={setting?.title ?? ''}
          onChange={title => draft.set({ path, title: title || undefined })}
        />
      </td>
      <td>
        <Select
          {...control('Type')}
          options={[
            {
              id: AS_FOUND,
              label:
                found && !setting?.type
                  ? `As found: ${found.type}`
                  : 'As found',
            },
            ...fieldTypeSchema.options.map(id => ({ id, label: id })),
          ]}
          value={setting?.type ?? AS_FOUND}
          onChange={key =>
            draft.set({ path, type: fieldTypeSchema.safeParse(key).data })
          }
        />
      </td>
      <td>
        <Checkbox
          {...control('Identifies')}
          isSelected={row.isIdentifying}
          onChange={isOn => draft.setIdentifying(path, isOn)}
        />
      </td>
      <td>
        {(row.isDefaultDate ||
          (setting?.type ?? found?.type) === 'datetime') && (
          <Checkbox
            {...control('Default date')}
            isSelected={row.isDefaultDate}
            onChange={isOn => draft.setDefaultDate(isOn ? path : undefined)}
          />
        )}
      </td>
      <td>
        <Checkbox
          {...control('Hide')}
          isSelected={setting?.hidden ?? false}
          onChange={isOn => draft.set({ path, hidden: isOn || undefined })}
        />
      </td>
    </tr>
  );
}
