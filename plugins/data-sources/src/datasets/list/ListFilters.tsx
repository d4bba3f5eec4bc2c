import { SearchField, Select, ToggleButton } from '@backstage/ui';
import { RiStarLine } from '@remixicon/react';
import type { Dataset } from '../Dataset';
import { FILTERS } from './applyView';
import { useView } from './useView';

export function ListFilters({
  datasets,
}: {
  datasets: Dataset[];
}): JSX.Element {
  const [view, change] = useView();
  return (
    <>
      <SearchField
        aria-label="Search"
        style={{ flex: '0 1 240px' }}
        value={view.get('search') ?? ''}
        onChange={search => change({ search })}
      />
      {FILTERS.map(({ id, label, valuesOf, textOf = String }) => {
        const values = [
          ...new Set([...datasets.flatMap(valuesOf), ...view.getAll(id)]),
        ].sort();
        return (
          values.length > 0 && (
            <Select
              key={id}
              aria-label={label}
              placeholder={label}
              selectionMode="multiple"
              style={{ flex: '0 0 140px', minWidth: 0 }}
              options={values.map(value => ({
                id: value,
                label: textOf(value),
              }))}
              value={view.getAll(id)}
              onChange={keys => change({ [id]: keys.map(String) })}
            />
          )
        );
      })}
      <ToggleButton
        iconStart={<RiStarLine />}
        isSelected={view.has('favourites')}
        onChange={favourites => change({ favourites })}
      >
        Favourites
      </ToggleButton>
    </>
  );
}
