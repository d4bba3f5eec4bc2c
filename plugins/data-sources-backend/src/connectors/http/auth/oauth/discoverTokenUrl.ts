import { z } from 'zod';
import { httpUrl } from '../../httpFields';
import type { AuthServer } from './AuthServer';
import type { OAuthSettings } from './oauthSettings';

const WELL_KNOWN = '/.well-known/openid-configuration';

const metadataSchema = z.object({ token_endpoint: httpUrl });

export function discoveryUrlOf({ issuer = '' }: OAuthSettings): string {
  return issuer.endsWith(WELL_KNOWN)
    ? issuer
    : issuer.replace(/\/$/, '') + WELL_KNOWN;
}

export async function discoverTokenUrl(
  auth: OAuthSettings,
  server: AuthServer,
): Promise<string> {
  const url = discoveryUrlOf(auth);
  const { token_endpoint: tokenUrl } = await server.ask(
    { purpose: 'OpenID Connect discovery', url },
    metadataSchema,
  );
  // Secrets were given for the issuer, and its answer cannot send them elsewhere.
  const [asked, named] = [new URL(url), new URL(tokenUrl)];
  if (named.hostname !== asked.hostname || named.protocol !== asked.protocol) {
    throw new Error(
      `The issuer gives out tokens at another place, ${tokenUrl}. To send the secrets there, set that as auth.tokenUrl in place of auth.issuer`,
    );
  }
  return tokenUrl;
}
