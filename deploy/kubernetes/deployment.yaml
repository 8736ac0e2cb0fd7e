apiVersion: apps/v1
kind: Deployment
metadata:
  name: parlor
spec:
  replicas: 2
  strategy:
    type: Recreate # a new pod may migrate the database, and old pods cannot use it after that
  selector:
    matchLabels:
      app: parlor
  template:
    metadata:
      labels:
        app: parlor
    spec:
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: parlor
          image: parlor
          args: [http]
          envFrom:
            - secretRef:
                name: parlor # DISCORD_TOKEN, DISCORD_PUBLIC_KEY and DATABASE_URL
          env:
            - name: METRICS_ADDR
              value: ":9090"
          ports:
            - name: http
              containerPort: 8080
            - name: metrics
              containerPort: 9090
          # These probes use the metrics port, which answers even while Parlor waits for Discord. A restart would not help then.
          startupProbe: # allows for migrations
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
          # This probe avoids /readyz. A database outage would take all replicas out of the Service at once,
          # and players would get no reply instead of an error message. This port opens when Parlor can answer.
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          lifecycle:
            preStop: # keeps serving until the Service has stopped sending; needs Kubernetes 1.30
              sleep: {seconds: 5}
          resources:
            requests: {cpu: 100m, memory: 64Mi}
            limits: {memory: 256Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: tmp, mountPath: /tmp} # for the working copies of `backup -` and `transfer`
      volumes:
        - {name: tmp, emptyDir: {}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: parlor
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app: parlor
