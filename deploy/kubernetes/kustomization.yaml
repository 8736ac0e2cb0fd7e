# Parlor in HTTP mode, on PostgreSQL. docs/operating.md lists what to fill in.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
images:
  - name: parlor
    newName: parlor # where you pushed the image
    newTag: dev
