# The build copies this file to target/kubernetes/kubernetes.yml, and fills in the name of the image.
apiVersion: v1
kind: Service
metadata:
  name: go-referee
  labels:
    app.kubernetes.io/name: go-referee
spec:
  selector:
    app.kubernetes.io/name: go-referee
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: go-referee
  labels:
    app.kubernetes.io/name: go-referee
# It sets no replicas: each apply would reset what the autoscaler has chosen.
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: go-referee
  template:
    metadata:
      labels:
        app.kubernetes.io/name: go-referee
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/path: /q/metrics
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
      # The shutdown delay, and the time that running requests get to finish.
      terminationGracePeriodSeconds: 70
      # The spool takes up to 4 GiB (referee.spool.disk). The rest is for the JVM's own files and the log.
      volumes:
        - name: spool
          emptyDir:
            sizeLimit: 5Gi
      containers:
        - name: go-referee
          image: ${quarkus.container-image.image}
          imagePullPolicy: IfNotPresent
          ports:
            - name: http
              containerPort: 8080
          env:
            # The pod goes on serving until the cluster has stopped sending it requests.
            - name: QUARKUS_SHUTDOWN_DELAY
              value: 5s
          startupProbe:
            httpGet: {path: /q/health/started, port: http}
            initialDelaySeconds: 5
            timeoutSeconds: 10
          livenessProbe:
            httpGet: {path: /q/health/live, port: http}
            timeoutSeconds: 10
          readinessProbe:
            httpGet: {path: /q/health/ready, port: http}
            timeoutSeconds: 10
          resources:
            requests: {cpu: 500m, memory: 512Mi, ephemeral-storage: 5Gi}
            limits: {cpu: "2", memory: 512Mi, ephemeral-storage: 5Gi}
          volumeMounts:
            - name: spool
              mountPath: /tmp
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
            # Without it, a namespace with the "restricted" pod security level refuses the pods.
            seccompProfile:
              type: RuntimeDefault
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: go-referee
  labels:
    app.kubernetes.io/name: go-referee
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: go-referee
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 75
