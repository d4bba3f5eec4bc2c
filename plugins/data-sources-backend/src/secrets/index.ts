export { Redactor } from './Redactor';
export { reencryptSecrets } from './reencryptSecrets';
export { createSecretRotator } from './createSecretRotator';
export { type Secrets, SecretStore } from './SecretStore';
export { redactPages } from './redactPages';
export { withoutSecrets } from './withoutSecrets';
