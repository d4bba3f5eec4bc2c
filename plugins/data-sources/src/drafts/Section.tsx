import {
  Accordion,
  AccordionPanel,
  AccordionTrigger,
  Flex,
  Text,
} from '@backstage/ui';
import { type ReactNode, useState } from 'react';
import styles from './drafts.module.css';

export function Section(props: {
  title: string;
  hint?: string;
  actions?: ReactNode;
  children: ReactNode;
}): JSX.Element {
  return (
    <section aria-label={props.title} tabIndex={-1} className={styles.stop}>
      <Flex direction="column" bg="neutral" p="4" className={styles.section}>
        <Flex align="center" justify="between">
          <Flex align="baseline" gap="2">
            <Text as="h3" variant="body-large" weight="bold">
              {props.title}
            </Text>
            <Text variant="body-small" color="secondary">
              {props.hint}
            </Text>
          </Flex>
          {props.actions}
        </Flex>
        {props.children}
      </Flex>
    </section>
  );
}

/** Folded fields, which are not rendered until they are first opened. */
export function Folded(props: {
  title: string;
  children: ReactNode;
}): JSX.Element {
  const [wasOpened, setOpened] = useState(false);
  return (
    <Accordion bg="neutral" onExpandedChange={() => setOpened(true)}>
      <AccordionTrigger>
        <Text weight="bold">{props.title}</Text>
      </AccordionTrigger>
      <AccordionPanel>
        <Flex direction="column" pt="3">
          {wasOpened && props.children}
        </Flex>
      </AccordionPanel>
    </Accordion>
  );
}
