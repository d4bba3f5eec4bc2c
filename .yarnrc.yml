nodeLinker: node-modules
enableTelemetry: false

# Backstage's own packages raise dozens of peer warnings that nobody here can act on.
logFilters:
  - { code: YN0002, level: discard }
  - { code: YN0004, level: discard }
  - { code: YN0060, level: discard }
  - { code: YN0086, level: discard }
