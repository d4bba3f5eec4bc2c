import { PasswordField, TextAreaField } from '@backstage/ui';
import type {
  IntegrationResource,
  SecretNames,
} from '@tributary/plugin-data-sources-common';
import { labelOf } from '../forms/FormSchema';

// A password box would drop the line breaks of a PEM key.
const MULTILINE = /^(private|client)Key$/;

/** Boxes that start empty, since a stored secret is never sent back. */
export function SecretFields(props: {
  needs: SecretNames;
  stored: IntegrationResource['status']['secrets'];
  value: Record<string, string>;
  onChange(value: Record<string, string>): void;
}): JSX.Element {
  const { needs, stored, value, onChange } = props;
  return (
    <>
      {[...needs.names, ...needs.optionalNames].map(name => {
        const Box = MULTILINE.test(name) ? TextAreaField : PasswordField;
        const isSet = stored.some(
          secret => secret.name === name && secret.isSet,
        );
        return (
          <Box
            key={name}
            label={labelOf(name)}
            secondaryLabel={
              needs.names.includes(name) ? 'Secret' : 'Optional secret'
            }
            description={
              isSet
                ? 'Leave it empty to keep the stored one. A change of address drops that.'
                : 'Stored encrypted, and never shown again'
            }
            placeholder={isSet ? 'Stored' : undefined}
            autoComplete="new-password"
            spellCheck="false"
            value={value[name] ?? ''}
            onChange={text => onChange({ ...value, [name]: text })}
          />
        );
      })}
    </>
  );
}
