import {
  Accordion,
  AccordionPanel,
  AccordionTrigger,
  Box,
  Button,
  Flex,
  Text,
  TextField,
} from '@backstage/ui';
import {
  type Integration,
  type IntegrationResource,
  type JsonSchema,
  jsonValue,
} from '@tributary/plugin-data-sources-common';
import { type FormEvent, useState } from 'react';
import { ErrorAlert } from '../components/ErrorAlert';
import { useUnsavedGuard } from '../editors/useUnsavedGuard';
import { formSchema, objectOf } from '../forms/FormSchema';
import { nameFromTitle } from '../forms/nameFromTitle';
import { SchemaForm } from '../forms/SchemaForm';
import { useSecretNames } from './queries';
import { SecretFields } from './SecretFields';
import { useSaveAndTest } from './useSaveAndTest';

const EVERYDAY_KEYS = ['openapi', 'auth'];

export function IntegrationForm(props: {
  schema: JsonSchema;
  initialSpec: Integration['spec'];
  saved?: IntegrationResource;
}): JSX.Element {
  const { schema, initialSpec, saved } = props;
  const [title, setTitle] = useState(saved?.metadata.title ?? '');
  const [typedName, setName] = useState(saved?.metadata.name);
  const [spec, setSpec] = useState(initialSpec);
  const [entered, setEntered] = useState<Record<string, string>>({});
  const liftGuard = useUnsavedGuard(
    title !== (saved?.metadata.title ?? '') ||
      typedName !== saved?.metadata.name ||
      JSON.stringify(spec) !== JSON.stringify(initialSpec) ||
      Object.values(entered).some(Boolean),
  );
  const save = useSaveAndTest(saved, liftGuard);
  const needs = useSecretNames(spec).data;

  const name = typedName ?? nameFromTitle(title);
  const { required = [], properties } = formSchema.parse(schema);
  const isBasic = (key: string): boolean =>
    [...required, ...EVERYDAY_KEYS].includes(key);
  const settings = (shows: (key: string) => boolean): JSX.Element => (
    <SchemaForm
      schema={schema}
      shows={shows}
      value={objectOf(jsonValue.parse(spec))}
      onChange={next => setSpec({ ...next, type: spec.type })}
    />
  );

  function submit(event: FormEvent): void {
    event.preventDefault();
    const names = needs ? [...needs.names, ...needs.optionalNames] : [];
    const metadata = { ...saved?.metadata, name, title: title || undefined };
    save.mutate({
      definition: {
        apiVersion: 'tributary/v1',
        kind: 'Integration',
        metadata,
        spec,
      },
      secrets: Object.fromEntries(
        Object.entries(entered).filter(
          ([key, text]) => text && names.includes(key),
        ),
      ),
    });
  }

  return (
    <form onSubmit={submit}>
      <Flex direction="column" pb="6" style={{ maxWidth: 720 }}>
        <Flex>
          <TextField
            label="Title"
            style={{ flex: 1 }}
            value={title}
            onChange={setTitle}
          />
          <TextField
            label="Technical name"
            secondaryLabel="Permanent"
            style={{ flex: 1 }}
            isRequired
            isDisabled={Boolean(saved)}
            value={name}
            onChange={setName}
          />
        </Flex>
        {settings(isBasic)}
        {needs ? (
          <SecretFields
            needs={needs}
            stored={saved?.status.secrets ?? []}
            value={entered}
            onChange={setEntered}
          />
        ) : (
          <Text color="secondary" variant="body-small">
            Boxes for any secrets appear once the required settings are filled
            in.
          </Text>
        )}
        {Object.keys(properties ?? {}).some(key => !isBasic(key)) && (
          <Accordion bg="neutral">
            <AccordionTrigger title="Advanced options" />
            <AccordionPanel>
              <Box pt="3">{settings(key => !isBasic(key))}</Box>
            </AccordionPanel>
          </Accordion>
        )}
        {save.error && (
          <ErrorAlert title="It was not saved" error={save.error} />
        )}
        <div>
          <Button type="submit" isPending={save.isPending}>
            Save and test
          </Button>
        </div>
      </Flex>
    </form>
  );
}
