export { type Secrets, SecretStore } from './SecretStore';
