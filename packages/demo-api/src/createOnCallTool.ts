import type { Router } from 'express';
import { incidents, services, teams } from './company';
import { createSimulatedApi } from './createSimulatedApi';

export function createOnCallTool(): Router {
  return createSimulatedApi('Acme on-call tool', [
    {
      path: '/teams',
      summary: 'List teams',
      key: 'teams',
      example: teams,
      read: () => teams,
    },
    {
      path: '/services',
      summary: 'List the services that have someone on call',
      key: 'services',
      example: services,
      read: () => services,
    },
    {
      path: '/services/{serviceId}/incidents',
      summary: 'List the incidents of a service',
      key: 'incidents',
      example: incidents,
      read: ({ params }) =>
        incidents.filter(incident => incident.service_id === params.serviceId),
    },
  ]);
}
