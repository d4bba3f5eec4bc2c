import { Flex, Text } from '@backstage/ui';
import type { ReactNode } from 'react';

export function Section(props: {
  title: string;
  children: ReactNode;
}): JSX.Element {
  return (
    <Flex direction="column" gap="2">
      <Text as="h3" variant="body-large" weight="bold">
        {props.title}
      </Text>
      {props.children}
    </Flex>
  );
}
