import { z } from 'zod';
import { httpUrl } from '../../httpFields';

export const oauthSettingsSchema = z
  .strictObject({
    type: z.literal('oauth2'),
    tokenUrl: httpUrl.optional().describe('Where tokens are asked for'),
    issuer: httpUrl
      .optional()
      .describe('An OpenID Connect issuer, in place of the token URL'),
    clientId: z.string().min(1).describe('As registered with the server'),
    grant: z
      .enum(['clientCredentials', 'password', 'refreshToken', 'jwtBearer'])
      .default('clientCredentials')
      .describe('What is exchanged for a token'),
    scopes: z.array(z.string().min(1)).optional().describe('To ask for'),
    audience: z
      .string()
      .optional()
      .describe("The API that the token is for. For jwtBearer, the JWT's aud"),
    clientAuth: z
      .enum(['basic', 'body', 'privateKeyJwt', 'none'])
      .optional()
      .describe('How the client proves itself. By default basic'),
    username: z
      .string()
      .optional()
      .describe('The user to act as, for the password and jwtBearer grants'),
    keyId: z
      .string()
      .optional()
      .describe('The id under which the server knows the secret privateKey'),
  })
  .refine(auth => !auth.tokenUrl !== !auth.issuer, {
    error: 'needs either tokenUrl or issuer',
  })
  .refine(auth => auth.grant !== 'password' || auth.username, {
    path: ['username'],
    error: 'is required for the password grant',
  });

export type OAuthSettings = z.infer<typeof oauthSettingsSchema>;
