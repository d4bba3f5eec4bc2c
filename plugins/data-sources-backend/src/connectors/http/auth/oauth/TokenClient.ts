import { parseDuration } from '@tributary/plugin-data-sources-common';
import type { ConnectOptions } from '@tributary/plugin-data-sources-node';
import type { Dispatcher } from 'undici';
import { z } from 'zod';
import type { HttpSettings } from '../../httpSettings';
import { AuthServer } from './AuthServer';
import { discoverTokenUrl } from './discoverTokenUrl';
import type { OAuthSettings } from './oauthSettings';
import { writeTokenRequest } from './writeTokenRequest';

const answerSchema = z.object({
  access_token: z.string().min(1),
  // Without a lifetime, a token serves until it meets a 401.
  expires_in: z.coerce.number().positive().catch(Infinity),
  refresh_token: z.string().nullish(),
});

type TokenAnswer = z.infer<typeof answerSchema>;

/** Gets access tokens for one integration. */
export class TokenClient {
  readonly #server: AuthServer;
  #tokenUrl?: string;

  constructor(
    private readonly auth: OAuthSettings,
    private readonly options: ConnectOptions<HttpSettings>,
    dispatcher: Dispatcher,
  ) {
    const timeoutMs = parseDuration(options.settings.timeout).toMillis();
    this.#server = new AuthServer(dispatcher, timeoutMs);
    this.#tokenUrl = auth.tokenUrl;
  }

  async requestToken(): Promise<{ accessToken: string; lifetimeMs: number }> {
    this.#tokenUrl ??= await discoverTokenUrl(this.auth, this.#server);
    const answer =
      this.auth.grant === 'refreshToken'
        ? await this.#refresh(this.#tokenUrl)
        : await this.#exchange(this.#tokenUrl, this.options.secrets);
    this.options.addSecret(answer.access_token, { after: 'Bearer ' });
    return {
      accessToken: answer.access_token,
      lifetimeMs: answer.expires_in * 1000,
    };
  }

  #refresh(tokenUrl: string): Promise<TokenAnswer> {
    const { secrets, rotateSecret } = this.options;
    return rotateSecret('refreshToken', async current => {
      const result = await this.#exchange(tokenUrl, {
        ...secrets,
        refreshToken: current.trim(),
      });
      return { result, next: result.refresh_token || undefined };
    });
  }

  #exchange(
    tokenUrl: string,
    secrets: Record<string, string>,
  ): Promise<TokenAnswer> {
    const { auth } = this;
    const { addSecret } = this.options;
    return this.#server.ask(
      {
        purpose: 'The OAuth token request',
        url: tokenUrl,
        post: () => writeTokenRequest({ auth, tokenUrl, secrets, addSecret }),
      },
      answerSchema,
    );
  }
}
