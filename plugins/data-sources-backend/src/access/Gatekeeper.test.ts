import { mockCredentials } from '@backstage/backend-test-utils';
import { describeWithPlugin, refusalOf } from '../__testUtils__';

describeWithPlugin(
  'access',
  plugin => {
    it.each([
      ['user:default/admin', /^not refused/],
      ['user:default/other', /^403.*dataSources.admins/],
    ])('for %s', async (user, result) => {
      const client = plugin.clientAs(mockCredentials.user.header(user));
      expect(await refusalOf(client.listSources())).toMatch(result);
    });
  },
  { dataSources: { admins: ['User:default/Admin'] } },
);
