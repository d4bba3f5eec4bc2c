apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: tributary
  description: Backstage plugins that turn data from any API into catalog entities
spec:
  type: library
  lifecycle: experimental
  owner: platform
