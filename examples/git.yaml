# yaml-language-server: $schema=../plugins/data-sources-backend/definition.schema.json
# The demo company's git host: its repositories become Components.
apiVersion: tributary/v1
kind: Integration
metadata: { name: git, title: Git host }
spec:
  type: http
  baseUrl: http://127.0.0.1:7008/git
  openapi: /openapi.json
  auth: { type: bearer }
---
apiVersion: tributary/v1
kind: DataSource
metadata: { name: repos, title: Repositories }
spec:
  integration: git
  active: true
  schedule: { every: 30m }
  steps:
    - fetch: { path: /orgs/acme/repos }
    - filter: $not(archived)
    - enrich: { path: '/repos/acme/{{ name }}/languages', as: languages }
---
apiVersion: tributary/v1
kind: Workflow
metadata: { name: services, title: Services }
spec:
  active: true
  nodes:
    - { name: on-call, source: on-call-services }
    - { name: repos, source: repos }
    - name: joined
      merge: { right: on-call, leftKey: name, rightKey: name, as: onCall }
    - name: components
      entities:
        kind: Component
        metadata:
          name: '{{ name }}'
          description: '{{ description }}'
          tags: '{{ $keys(languages) }}'
          labels: { tier: '{{ onCall.tier }}' }
        spec:
          type: '{{ topics[0] }}'
          lifecycle: production
          owner: '{{ team.slug }}'
