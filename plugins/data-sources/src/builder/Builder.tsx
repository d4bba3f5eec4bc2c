import { useRouteRef } from '@backstage/core-plugin-api';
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
import type { SourceResource } from '@tributary/plugin-data-sources-common';
import { useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { ErrorAlert } from '../components/ErrorAlert';
import { titleOf } from '../datasets/Dataset';
import { useUnsavedGuard } from '../editors/useUnsavedGuard';
import { rootRouteRef } from '../routes';
import styles from './builder.module.css';
import { DraftContext } from './draft/DraftContext';
import { appliesTo } from './draft/edits';
import { useDraftState } from './draft/useDraftState';
import { DryRunPanel } from './dryRun/DryRunPanel';
import { useDryRun } from './dryRun/useDryRun';
import { RunSavedButton } from './saving/RunSavedButton';
import { ConflictDialog, ReviewDialog } from './saving/SaveDialogs';
import { useSave } from './saving/useSave';
import { SourceForm } from './SourceForm';
import { SourceYaml } from './SourceYaml';

export function Builder(props: {
  saved?: SourceResource;
  integration?: string;
}): JSX.Element {
  const { saved } = props;
  const sources = `${useRouteRef(rootRouteRef)()}/sources`;
  const navigate = useNavigate();
  const state = useDraftState(saved, props.integration);
  const dryRun = useDryRun(state);
  const [isYaml, setYaml] = useState(false);
  const liftGuard = useUnsavedGuard(state.isDirty);
  const saving = useSave(state, ({ metadata }) => {
    liftGuard();
    navigate(`${sources}/${metadata.name}`);
  });
  const { dependents, theirs, error } = saving.data ?? {};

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
        title={saved ? `Edit ${titleOf(saved)}` : 'New source'}
        customActions={
          <Flex align="center" gap="2">
            <ToggleButtonGroup
              aria-label="View"
              disallowEmptySelection
              isDisabled={state.textError !== undefined}
              selectedKeys={[isYaml ? 'yaml' : 'form']}
              onSelectionChange={keys => setYaml(keys.has('yaml'))}
            >
              <ToggleButton id="form">Form</ToggleButton>
              <ToggleButton id="yaml">YAML</ToggleButton>
            </ToggleButtonGroup>
            {saved && appliesTo(state.draft, 'schedule') && (
              <RunSavedButton saved={saved} />
            )}
            <ButtonLink
              variant="tertiary"
              href={saved ? `${sources}/${saved.metadata.name}` : sources}
            >
              {state.isReadOnly ? 'Close' : 'Cancel'}
            </ButtonLink>
            {!state.isReadOnly && (
              <Button
                isPending={saving.isPending}
                onPress={() => saving.mutate({})}
              >
                Save
              </Button>
            )}
          </Flex>
        }
      />
      <Container>
        <div className={styles.columns}>
          <Flex direction="column">
            {state.isReadOnly && (
              <Alert
                icon
                title="Read only"
                description={`It comes from ${saved?.status.origin}. Edit that file to change it.`}
              />
            )}
            {error && (
              <div ref={alerts} role="alert">
                <ErrorAlert title="Not saved" error={error} />
              </div>
            )}
            {isYaml ? <SourceYaml /> : <SourceForm dryRun={dryRun} />}
          </Flex>
          <div className={styles.aside}>
            {appliesTo(state.draft, 'steps') && <DryRunPanel dryRun={dryRun} />}
          </div>
        </div>
      </Container>
      {dependents && <ReviewDialog dependents={dependents} saving={saving} />}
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
