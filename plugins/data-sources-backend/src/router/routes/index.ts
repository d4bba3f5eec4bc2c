import type { Route } from '../Route';
import { callerRoutes } from './callerRoutes';
import { datasetRoutes } from './datasetRoutes';
import { endpointRoutes } from './endpointRoutes';
import { integrationRoutes } from './integrationRoutes';
import { publicationRoutes } from './publicationRoutes';
import { runRoutes } from './runRoutes';

export const routes: Route[] = [
  ...callerRoutes,
  ...integrationRoutes,
  ...endpointRoutes,
  ...datasetRoutes,
  ...runRoutes,
  ...publicationRoutes,
];
