import type {
  AuthService,
  BackstageCredentials,
  UserInfoService,
} from '@backstage/backend-plugin-api';
import { NotAllowedError } from '@backstage/errors';

/** Decides who may use the plugin. */
export class Gatekeeper {
  constructor(
    private readonly options: {
      auth: AuthService;
      userInfo: UserInfoService;
      admins: string[];
    },
  ) {}

  /** Gives the caller's name, if the caller is a service or an admin. */
  async admit(credentials: BackstageCredentials): Promise<string> {
    const { auth, userInfo, admins } = this.options;
    if (auth.isPrincipal(credentials, 'service')) {
      return credentials.principal.subject;
    }
    const user = await userInfo.getUserInfo(credentials);
    const refs = [user.userEntityRef, ...user.ownershipEntityRefs];
    if (!refs.some(ref => admins.includes(ref.toLowerCase()))) {
      throw new NotAllowedError(
        `${user.userEntityRef} is not in dataSources.admins. Ask whoever runs this portal to add you or your group`,
      );
    }
    return user.userEntityRef;
  }
}
