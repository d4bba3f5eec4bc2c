import { z } from 'zod';

const reach = z.enum(['all', 'some', 'none']);

/** @public */
export const callerSchema = z.object({
  name: z.string().describe("A user's entity ref, or a service's subject"),
  can: z
    .object({
      read: reach,
      inspect: reach,
      manage: reach,
      manageIntegrations: reach,
      run: reach,
      approve: reach,
    })
    .describe('How far each action is allowed; for `some`, see `sources`'),
  sources: z
    .object({
      read: z.array(z.string()),
      run: z.array(z.string()),
      approve: z.array(z.string()),
    })
    .describe('The sources on which each action is allowed'),
});

/** @public */
export type Caller = z.infer<typeof callerSchema>;
