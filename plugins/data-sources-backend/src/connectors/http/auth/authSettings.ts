import { toError } from '@backstage/errors';
import { z } from 'zod';
import { TextTemplate } from '../../../expressions';
import { headerName } from '../httpFields';
import { oauthSettingsSchema } from './oauth/oauthSettings';

const basic = z.strictObject({
  type: z.literal('basic'),
  username: z
    .string()
    .regex(/^[^:]*$/, 'must not hold a colon: the password is a secret')
    .describe('May be empty. The password is the secret password'),
});

const apiKey = z
  .strictObject({
    type: z.literal('apiKey'),
    in: z.enum(['header', 'query']).describe('Where the key is sent'),
    name: z.string().min(1).describe('The header or query parameter'),
    prefix: z
      .string()
      .optional()
      .describe('Text in front of the key, with any space that it needs'),
  })
  .refine(
    auth => auth.in === 'query' || headerName.safeParse(auth.name).success,
    { path: ['name'], error: 'is not a valid header name' },
  );

/** Its variables are those of each source, so only its syntax can be checked. */
const template = z.string().superRefine((source, context) => {
  try {
    void new TextTemplate(source);
  } catch (error) {
    context.addIssue(toError(error).message);
  }
});

const backstage = z.strictObject({
  type: z.literal('backstage'),
  credentialsUrl: template
    .optional()
    .describe(
      'The URL to get credentials for, such as https://github.com/{{ $org }}',
    ),
});

export const authSettingsSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('none') }).describe('No credentials'),
  z.strictObject({ type: z.literal('bearer') }).describe('A bearer token'),
  basic.describe('A user name and password'),
  apiKey.describe('An API key'),
  oauthSettingsSchema.describe('OAuth 2.0 or OpenID Connect'),
  backstage.describe("The portal's own integrations. Only in definition files"),
]);
