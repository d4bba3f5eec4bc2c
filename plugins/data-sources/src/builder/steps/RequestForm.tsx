import { Button, Dialog, DialogBody, DialogHeader } from '@backstage/ui';
import { RiSearchLine } from '@remixicon/react';
import type { Endpoint } from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import type { Scope } from '../../editors/completeFields';
import { SchemaForm } from '../../forms/SchemaForm';
import { TextAt, YamlAt } from '../../drafts/controls';
import { useDraft } from '../../drafts/DraftContext';
import { objectAt, type Path, setAt } from '../../drafts/paths';
import { useConnectorOf, useEndpoints } from '../queries';
import { EndpointPicker } from '../start/EndpointPicker';
import { requestFor } from './endpointPaths';
import { HttpRequestForm } from './HttpRequestForm';
import { integrationOf, type StepType } from './steps';

export function RequestForm(props: {
  type: StepType;
  path: Path;
  scope: Scope;
}): JSX.Element {
  const { type, path, scope } = props;
  const { draft, set, isReadOnly } = useDraft();
  const [isPicking, setPicking] = useState(false);
  const request = objectAt(draft, path);
  const integration = integrationOf(draft, { [type]: request });
  const connector = useConnectorOf()(integration);
  const hasEndpoints = Boolean(useEndpoints(integration, '').data?.total);

  function pick(endpoint: Endpoint): void {
    set(
      path,
      setAt(requestFor(endpoint, type), ['integration'], request.integration),
    );
    setPicking(false);
  }

  if (!connector) {
    return <YamlAt path={path} label="Request" placeholder="path: /items" />;
  }
  return (
    <>
      {hasEndpoints && !isReadOnly && (
        <div>
          <Button
            variant="secondary"
            iconStart={<RiSearchLine />}
            onPress={() => setPicking(true)}
          >
            Pick an endpoint
          </Button>
        </div>
      )}
      {isPicking && (
        <Dialog isOpen width={640} onOpenChange={setPicking}>
          <DialogHeader>Pick an endpoint</DialogHeader>
          <DialogBody>
            <EndpointPicker integration={integration} onPick={pick} />
          </DialogBody>
        </Dialog>
      )}
      {type === 'enrich' && (
        <TextAt
          path={[...path, 'as']}
          label="Add the answer as"
          placeholder="details"
        />
      )}
      {connector.type === 'http' ? (
        <HttpRequestForm
          integration={integration}
          path={path}
          scope={scope}
          isChained={type !== 'fetch'}
        />
      ) : (
        <SchemaForm
          schema={connector.requestSchema}
          value={request}
          isDisabled={isReadOnly}
          onChange={value => set(path, value)}
        />
      )}
    </>
  );
}
