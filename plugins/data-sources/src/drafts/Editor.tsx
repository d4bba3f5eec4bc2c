import {
  Alert,
  Button,
  ButtonLink,
  Container,
  Flex,
  Header,
  ToggleButton,
  ToggleButtonGroup,
} from '@backstage/ui';
import { refOf } from '@tributary/plugin-data-sources-common';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { ErrorAlert } from '../components/ErrorAlert';
import { useLinks } from '../components/useLinks';
import type { Dataset } from '../datasets/Dataset';
import { KINDS, titleOf } from '../definitions/kinds';
import { useUnsavedGuard } from '../editors/useUnsavedGuard';
import { DraftContext } from './DraftContext';
import { ConflictDialog, ReviewDialog } from './SaveDialogs';
import { PlanDialog } from './PlanDialog';
import type { DraftState } from './useDraftState';
import { useSave } from './useSave';

/** The frame of the editors of sources and workflows: it switches views, and saves. */
export function Editor(props: {
  kind: Dataset['kind'];
  state: DraftState;
  /** What the view that is not YAML is called. */
  view: string;
  actions?: ReactNode;
  children(isYaml: boolean): ReactNode;
}): JSX.Element {
  const { kind, state } = props;
  const { base } = state;
  const links = useLinks();
  const navigate = useNavigate();
  const [isYaml, setYaml] = useState(false);
  const liftGuard = useUnsavedGuard(state.isDirty);
  const saving = useSave(state, saved => {
    liftGuard();
    navigate(links.page(refOf(saved)));
  });
  const { dependents, planned, theirs, error } = saving.data ?? {};

  const alerts = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (error) {
      alerts.current?.scrollIntoView({ block: 'center' });
    }
  }, [error]);

  return (
    <DraftContext.Provider value={state}>
      <Header
        sticky
        title={
          base
            ? `Edit ${titleOf(base)}`
            : `New ${KINDS[kind].noun.toLowerCase()}`
        }
        customActions={
          <Flex align="center" gap="2">
            <ToggleButtonGroup
              aria-label="View"
              disallowEmptySelection
              isDisabled={state.textError !== undefined}
              selectedKeys={[isYaml ? 'yaml' : 'form']}
              onSelectionChange={keys => setYaml(keys.has('yaml'))}
            >
              <ToggleButton id="form">{props.view}</ToggleButton>
              <ToggleButton id="yaml">YAML</ToggleButton>
            </ToggleButtonGroup>
            {props.actions}
            <ButtonLink
              variant="tertiary"
              href={base ? links.page(refOf(base)) : links.list(kind)}
            >
              {state.isReadOnly ? 'Close' : 'Cancel'}
            </ButtonLink>
            {!state.isReadOnly && (
              <Button
                isPending={saving.isPending}
                onPress={() => saving.mutate({})}
              >
                {kind === 'Workflow' ? 'Review and save' : 'Save'}
              </Button>
            )}
          </Flex>
        }
      />
      <Container>
        <Flex direction="column">
          {state.isReadOnly && (
            <Alert
              icon
              title="Read only"
              description={`It comes from ${base?.status.origin}. Edit that file to change it.`}
            />
          )}
          {error && (
            <div ref={alerts} role="alert">
              <ErrorAlert title="Not saved" error={error} />
            </div>
          )}
          {props.children(isYaml)}
        </Flex>
      </Container>
      {dependents && <ReviewDialog dependents={dependents} saving={saving} />}
      {planned && <PlanDialog result={planned} saving={saving} />}
      {theirs && (
        <ConflictDialog
          theirs={theirs}
          saving={saving}
          onTakeTheirs={state.restart}
        />
      )}
    </DraftContext.Provider>
  );
}
