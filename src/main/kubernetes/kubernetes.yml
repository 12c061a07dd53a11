# What Quarkus's Kubernetes extension cannot generate. The build merges it into target/kubernetes/kubernetes.yml.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: go-referee
# It sets no replicas: each apply would reset what the autoscaler has chosen.
spec:
  template:
    spec:
      automountServiceAccountToken: false
      # The shutdown delay, and the time that running requests get to finish.
      terminationGracePeriodSeconds: 70
      # The spool takes up to 4 GiB (referee.spool.disk). The rest is for the JVM's own files and the log.
      volumes:
        - name: spool
          emptyDir:
            sizeLimit: 5Gi
      containers:
        - name: go-referee
          resources:
            requests:
              ephemeral-storage: 5Gi
            limits:
              ephemeral-storage: 5Gi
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
