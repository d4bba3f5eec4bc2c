import { Box, Tab, TabList, TabPanel, Tabs } from '@backstage/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';

export interface PageTab {
  id: string;
  label: string;
  isHidden?: boolean;
  content: ReactNode;
}

/** The tabs of a page. The open one is in the URL. */
export function PageTabs({ tabs }: { tabs: PageTab[] }): JSX.Element {
  const [params, setParams] = useSearchParams();
  const shown = tabs.filter(tab => !tab.isHidden);
  const open = shown.find(({ id }) => id === params.get('tab')) ?? shown[0];
  return (
    <Tabs
      selectedKey={open.id}
      onSelectionChange={key =>
        setParams({ tab: String(key) }, { replace: true })
      }
    >
      <TabList aria-label="Contents">
        {shown.map(({ id, label }) => (
          <Tab key={id} id={id}>
            {label}
          </Tab>
        ))}
      </TabList>
      {shown.map(({ id, content }) => (
        <TabPanel key={id} id={id} style={{ padding: 0 }}>
          <Box py="4">{content}</Box>
        </TabPanel>
      ))}
    </Tabs>
  );
}
