import { describeWithPlugin, things } from '../../__testUtils__';

describeWithPlugin('a large draft', plugin => {
  it('is known to the query planner once it is published', async () => {
    const source = await plugin.source(() => ({ json: things(10_000) }));

    expect((await source.run()).counts.added).toBe(10_000);

    const isPostgres = plugin.knex.client.driverName === 'pg';
    // SQLite takes the primary key whatever the size of the table.
    const plan = await plugin.knex.raw(
      `explain ${isPostgres ? '' : 'query plan'} select * from objects
       where dataset_id = 1 and valid_from <= 1 and key > ''
       order by key limit 500`,
    );
    expect(JSON.stringify(plan.rows ?? plan)).not.toMatch(/Sort|TEMP B-TREE/);
  });
});
