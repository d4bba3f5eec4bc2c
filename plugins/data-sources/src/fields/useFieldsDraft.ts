import type {
  Field,
  FieldList,
  FieldSetting,
  SourceResource,
} from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import {
  identifyingPathsOf,
  idOf,
  originalPathOf,
  storedPathOf,
  withSetting,
} from './fieldSettings';

export interface FieldRow {
  /** As the last step gives it. */
  path: string;
  found?: Field;
  setting?: FieldSetting;
  isIdentifying: boolean;
  isDefaultDate: boolean;
}

export interface FieldsDraft {
  rows: FieldRow[];
  spec: SourceResource['spec'];
  set(change: FieldSetting): void;
  setIdentifying(path: string, isOn: boolean): void;
  setDefaultDate(path: string | undefined): void;
}

/** Edits to a source's fields. All of them speak of the names before renaming. */
export function useFieldsDraft(
  { spec }: SourceResource,
  { items: found, defaultId }: FieldList,
): FieldsDraft {
  const saved = spec.fields ?? [];
  const [settings, setSettings] = useState(saved);
  const [id, setId] = useState(spec.id);
  const [date, setDefaultDate] = useState(
    spec.defaultDateField && originalPathOf(spec.defaultDateField, saved),
  );

  // After a renaming, the old name may be listed too, as vanished.
  const byPath = new Map(
    [...found]
      .sort((a, b) => Number(b.vanished) - Number(a.vanished))
      .map(field => [originalPathOf(field.path, saved), field]),
  );
  const paths = [
    ...new Set([...byPath.keys(), ...saved.map(({ path }) => path)]),
  ].sort();
  const identifying = identifyingPathsOf(id ?? defaultId, paths);
  return {
    rows: paths.map(path => ({
      path,
      found: byPath.get(path),
      setting: settings.find(setting => setting.path === path),
      isIdentifying: identifying.includes(path),
      isDefaultDate: path === date,
    })),
    spec: {
      ...spec,
      id,
      fields: settings.length ? settings : undefined,
      defaultDateField: date && storedPathOf(date, settings),
    },
    set: change => setSettings(withSetting(settings, change)),
    setIdentifying: (path, isOn) =>
      setId(
        idOf(
          isOn
            ? [...identifying, path]
            : identifying.filter(other => other !== path),
        ),
      ),
    setDefaultDate,
  };
}
